precision highp float;

in vec2 spot;
uniform sampler2D picture;
out vec4 colour;

#if SHINE
in vec2 ray;
uniform sampler2D atlas;
uniform vec4 cell;
uniform vec4 ink;
uniform vec3 hue;
#endif

void main() {
    colour = texture(picture, spot);
#if SHINE
    float light = texture(atlas, mix(cell.xy, cell.zw, clamp(ray, 0.0, 1.0)), -0.4).r;
    colour.rgb = mix(colour.rgb, ink.rgb * mix(hue, vec3(1.0), light), light * ink.a);
#endif
}
