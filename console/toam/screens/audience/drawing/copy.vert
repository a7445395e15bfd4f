precision highp float;

// One instance is one block of the grid: its left, top, right and bottom.
layout(location = 0) in vec4 block;

uniform vec2 pixels;
out vec2 spot;

#if SHINE
uniform vec4 lens;  // stage units to clip space: scale, then offset
uniform vec4 rays;  // centre, radius, angle
out vec2 ray;
#endif

void main() {
    vec2 corner = vec2(float(gl_VertexID & 1), float(gl_VertexID >> 1));
    vec2 square = mix(block.xy, block.zw, corner);
    // On whole pixels, as the scissor is. The small extra settles a tie the same way.
    spot = floor(square * pixels / vec2(COLUMNS, ROWS) + 0.501) / pixels;
    spot.y = 1.0 - spot.y;
    gl_Position = vec4(spot * 2.0 - 1.0, 0.0, 1.0);
#if SHINE
    vec2 at = ((gl_Position.xy - lens.zw) / lens.xy - rays.xy) / rays.z;
    ray = (at * cos(rays.w) + vec2(at.y, -at.x) * sin(rays.w)) * 0.5 + 0.5;
#endif
}
