precision highp float;

// One instance is one quad: a piece of a picture, or a glyph. See Canvas for the packing.
layout(location = 0) in vec4 rect;
layout(location = 1) in vec4 cell;
layout(location = 2) in float pen;
layout(location = 3) in vec4 place;  // x, y, scale across, scale down
layout(location = 4) in vec4 first;  // ink, opacity
layout(location = 5) in vec4 second; // ink, stroke
layout(location = 6) in vec4 third;  // ink (for a glyph, its texels to the em), angle
layout(location = 7) in vec4 move;   // kind, start, length, amount
layout(location = 8) in vec4 cycle;  // kind, period, phase, amount
layout(location = 9) in vec4 pivot;  // x, y, and the top and bottom of a reel's window

uniform vec2 pixels;
uniform vec4 lens;  // stage units to clip space: scale, then offset
uniform vec3 state; // seconds since the reveal, the cycles' clock, pixels to the unit

out vec2 spot;
out vec4 ink_r;
flat out vec3 ink_g;
flat out vec3 ink_b;
flat out vec4 edge;
flat out vec3 hue;

const float CUT = -1000.0;
const float TAU = 6.2831853;

float overshoot(float p) {
    float q = p - 1.0;
    return 1.0 + q * q * (2.4 * q + 1.4);
}

void main() {
    vec2 corner = vec2(float(gl_VertexID & 1), float(gl_VertexID >> 1));
    int stroke = int(second.a);
    // A glyph's margin is there for its outline and shadow.
    float unused = stroke == STROKE_FILL ? 0.06 : 0.025;
    if (stroke != STROKE_PICTURE && stroke != STROKE_PHOTO) {
        corner += (1.0 - 2.0 * corner) * unused / max(rect.zw, 0.2);
    }
    vec2 local = rect.xy + vec2(pen, 0.0) + corner * rect.zw;
    if (pen == CUT) {
        // Only its part in one block of the grid, on whole pixels as in copy.vert.
        vec2 share = floor(mix(rect.xy, rect.zw, corner) * pixels / vec2(COLUMNS, ROWS) + 0.501);
        vec2 stage = ((share / pixels * 2.0 - 1.0) * vec2(1.0, -1.0) - lens.zw) / lens.xy;
        local = corner = clamp((stage - place.xy) / place.zw, 0.0, 1.0);
    }
    vec2 at = place.xy + local * place.zw - pivot.xy;
    float opacity = first.a;
    float light = 1.0;
    float angle = third.a;
    float swing = 0.0;      // about its upright axis
    float nearness = 0.0;   // of the eye, for perspective as it swings
    vec2 shift = vec2(0.0);

    int kind = int(cycle.x);
    float turn = fract(state.y / cycle.y + cycle.z);
    float wave = sin(turn * TAU);
    if (kind == LOOP_GLOW) opacity *= 1.0 - cycle.w * (0.5 + 0.5 * wave);
    if (kind == LOOP_THROB) at *= 1.0 + cycle.w * (0.5 + 0.5 * wave);
    if (kind == LOOP_SPIN) angle += turn * TAU;
    if (kind == LOOP_SWAY) angle += wave * cycle.w;
    if (kind == LOOP_CHASE) light = smoothstep(-0.5, 0.7, wave);
    if (kind == LOOP_ROLL) shift.y = turn * cycle.w;
    if (kind == LOOP_SWEEP) shift.x = wave * cycle.w;
    if (kind == LOOP_FLUTTER) {
        swing = turn * TAU * 5.0 + pivot.x;
        angle = turn * TAU * 2.0 + pivot.x;
        shift = vec2(wave * (fract(pivot.x) - 0.5) * 200.0, turn * cycle.w);
    }

    kind = int(move.x);
    float p = clamp((state.x - move.y) / move.z, 0.0, 1.0);
    float rest = (1.0 - p) * (1.0 - p) * (1.0 - p);
    if (kind == ONCE_POP || kind == ONCE_RISE) opacity *= min(1.0, p * 3.0);
    if (kind == ONCE_POP) at *= mix(0.4, 1.0, overshoot(p));
    if (kind == ONCE_RISE) shift.y += move.w * rest;
    if (kind == ONCE_GLIDE) shift.x += move.w * rest;
    if (kind == ONCE_LAND) shift.y -= move.w * (1.0 - overshoot(p));
    if (kind == ONCE_BURST) {
        // Its angle is the slope that it is thrown at. The air soon stops it, and it drifts down.
        shift = vec2(angle, -1.0) * move.w * (1.0 - rest * rest * rest) + vec2(0.0, 1300.0 * p * p);
        swing = p * 22.0 + move.w;
        angle = p * 9.0 + move.w;
        opacity *= step(0.001, p) * min(1.0, 8.0 * (1.0 - p));
    }
    if (kind == ONCE_STRETCH) {
        at.x *= 1.0 - rest;
        opacity *= min(1.0, p * 8.0);
    }
    if (kind == ONCE_TURN_AWAY || kind == ONCE_TURN_UP) {
        bool away = kind == ONCE_TURN_AWAY;
        swing = 0.25 * TAU * (away ? p * p * p : -rest);
        nearness = 1.0 / move.w;
        at *= 1.0 + 0.07 * (away ? min(1.0, p * 3.0) : 1.0 - p);
    }
    float depth = 1.0 + at.x * sin(swing) * nearness;
    at.x *= cos(swing);
    at = pivot.xy + shift + (at * cos(angle) + vec2(-at.y, at.x) * sin(angle)) / depth;

    if (pivot.w > pivot.z) {
        float inside = clamp(at.y, pivot.z, pivot.w);
        corner.y += (inside - at.y) / (rect.w * place.w);
        at.y = inside;
    }
    spot = mix(cell.xy, cell.zw, corner);
    gl_Position = vec4((at * lens.xy + lens.zw) * depth, 0.0, depth);
    if (opacity <= 0.0) gl_Position = vec4(2.0, 2.0, 0.0, 1.0);

    ink_r = vec4(first.rgb * light, opacity);
    hue = first.rgb / max(max(first.r, first.g), max(first.b, 0.01));
    hue *= hue;
    ink_g = second.rgb;
    ink_b = third.rgb * light;
    edge = vec4(0.0);
    if (stroke == STROKE_PHOTO) {
        // Its second ink is half its size, and the radius of its corners.
        ink_r.rg = (corner * 2.0 - 1.0) * second.rg;
        edge.w = -state.z;
    } else if (stroke != STROKE_PICTURE) {
        // A glyph is kept blurred, a little in red and a lot in green. Cutting either at a
        // level gives an edge that is smooth at any size.
        float zoom = abs(place.w) * state.z / third.r;
        ink_r.rgb = mix(second.rgb, first.rgb, -local.y / 0.7);
        if (stroke == STROKE_FILL) edge = vec4(1.0, 0.0, 0.5, max(1.2, 2.6 * zoom));
        if (stroke == STROKE_OUTLINE) edge = vec4(0.0, 1.0, 0.16, max(4.0, 15.0 * zoom));
        if (stroke == STROKE_SHADOW) edge = vec4(0.0, 1.0, 0.4, 1.25);
    }
}
