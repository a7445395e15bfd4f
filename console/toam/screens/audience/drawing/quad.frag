precision highp float;

in vec2 spot;
in vec4 ink_r;
flat in vec3 ink_g;
flat in vec3 ink_b;
flat in vec4 edge;
flat in vec3 hue;

uniform sampler2D atlas;
uniform sampler2D album;

out vec4 colour;

void main() {
#if PHOTOS
    vec4 photo = texture(album, spot, -0.4);
#endif
    vec4 texel = texture(atlas, spot, -0.4);
    if (edge.w > 0.0) {
        float cover = clamp((dot(texel.rg, edge.xy) - edge.z) * edge.w + 0.5, 0.0, 1.0);
        colour = vec4(ink_r.rgb, 1.0) * cover * ink_r.a;
    } else {
        // Each channel is printed in its own ink. The first two grow richer in shade, not greyer.
        vec3 face = texel.r * ink_r.rgb * mix(hue, vec3(1.0), texel.r);
        vec3 metal = texel.g * ink_g * mix(ink_g, vec3(1.0), texel.g);
        colour = vec4(face + metal + texel.b * ink_b, texel.a) * ink_r.a;
    }
#if PHOTOS
    if (edge.w < 0.0) {
        float beyond = length(max(abs(ink_r.rg) - ink_g.rg + ink_g.b, 0.0)) - ink_g.b;
        float cover = ink_g.b > 0.0 ? clamp(beyond * edge.w + 0.5, 0.0, 1.0) : 1.0;
        colour = photo * cover * ink_r.a;
    }
#endif
}
