// A building of three tiers: a body, a setback, and a crown, a spire or a shed on its roof.

#include "scenery/scenery.glsl"
#include "scenery/prism.glsl"

out vec4 facade;    // where it is, in windows; and half the width and height of a pane, in the same
out vec4 windows;   // their colour; and the share of a pane that may be bright: see flashing.glsl
out vec4 trim;      // the colour of its floodlights; and how far up its tier it is, from 0 to 1

const int TIERS = 3;
const float STOREY = 2.7;                 // m
const vec2 BAYS = vec2(1.7, 3.0);         // m from one window to the next, at least and at most
const float BRIGHT_SHARE = 0.06;          // of the windows, in surfaces.py
const float TALL = 62.0;                  // m, from which it may have a crown or a spire

// The shares of its height at which the first two tiers end.
vec2 shoulders(Prop p, vec4 luck) {
    if (p.height < TALL) return vec2(mix(0.55, 0.8, luck.x), 0.9);
    return vec2(luck.x < 0.35 ? 0.2 + 0.3 * luck.x : mix(0.45, 0.74, luck.x), mix(0.8, 0.93, luck.y));
}

Prism tierOf(Prop p, int tier, vec2 ends) {
    vec4 plan = luckOf(p, 1), top = luckOf(p, 2);
    float sides = plan.x < 0.76 || p.height < TALL ? 4.0 : 6.0;
    vec2 size = normalize(0.62 + plan.yz) * p.radius;
    if (sides > 4.0) size = vec2(0.8, 0.6 + 0.2 * plan.y) * p.radius * cos(0.5 * TAU / sides);
    if (tier == 0) return Prism(p.foot, size, ends.x * p.height, 1.0, sides);

    vec2 upper = size * mix(vec2(0.6), vec2(0.92), top.xy);
    vec3 foot = p.foot + UP * (ends.x * p.height);
    if (p.height < TALL) foot.xz += 0.7 * (size - upper) * sign(plan.yz - 0.5);
    if (tier == 1) return Prism(foot, upper, (ends.y - ends.x) * p.height, 1.0, sides);

    foot.y = p.foot.y + ends.y * p.height;
    float height = (1.0 - ends.y) * p.height;
    if (p.height < TALL) return Prism(foot + vec3(0.3 * upper.x, 0.0, 0.0), 0.35 * upper, height, 1.0, 4.0);
    if (top.z < 0.4) return Prism(foot, vec2(1.1), height, 0.15, 4.0);
    if (top.z < 0.65 && sides == 4.0) return Prism(foot, 0.9 * upper, height, 0.04, 4.0);
    return Prism(foot, 0.68 * upper, height, 1.0, sides);
}

void main() {
    Prop p = prop();
    vec4 luck = luckOf(p, 0), style = luckOf(p, 3), lights = luckOf(p, 4);
    vec2 ends = shoulders(p, luck);

    // The tier that is level with the eye comes last, as it may stand in front of the others.
    int nth = gl_VertexID % COUNT / PRISM_VERTICES;
    int level = int(dot(step(ends * p.height, vec2(-p.foot.y)), vec2(1.0)));
    int tier = nth < level ? nth : TIERS - 1 - nth + level;
    Prism prism = tierOf(p, tier, ends);
    Corner corner = prismCorner(p, prism, gl_VertexID % PRISM_VERTICES);

    // A face has a whole number of windows each way.
    float bay = mix(BAYS.x, BAYS.y, style.x);
    vec2 counts = max(floor(vec2(2.0 * corner.width / bay, prism.height / STOREY)), 1.0);
    vec2 origin = floor(256.0 * lights.xy) + vec2(19.0 * corner.side, 37.0 * float(tier));
    vec2 pane = style.y < 0.35 ? vec2(0.46, 0.2) : style.y < 0.55 ? vec2(0.2, 0.42) : vec2(0.3, 0.25);
    facade = vec4(origin + vec2(0.5 + 0.5 * corner.spot.x, corner.spot.y) * counts, pane);

    vec3 warm = frame.lamps, cool = mix(frame.lamps.bgr, vec3(1.0), 0.25);
    vec3 colour = lights.z < 0.55 ? warm : lights.z < 0.75 ? mix(warm, vec3(1.0), 0.6) : cool;
    bool isWall = corner.side >= 0.0;
    colour *= isWall && tier < 2 ? mix(0.8, 1.3, lights.w) : 0.0;
    float speed = length(cross(motion(corner.point), corner.point)) / face.w;
    Series bright = Series(bay / BRIGHT_SHARE, 2.0 * corner.width, speed, 2.0);
    windows = vec4(colour, min(safeRadius(bright, face.w / frame.zoom) / (bay * pane.x), 1.0));

    vec3 flood = style.z < 0.4 ? 1.3 * frame.lowSky : style.z < 0.7 ? 1.3 * frame.highSky : 0.7 * colour + 0.5 * warm;
    bool isLit = isWall && p.height >= TALL && (tier == 2 ? style.w < 0.8 : tier == 1 && style.w < 0.3);
    trim = vec4(isLit ? flood * (tier == 2 ? 0.6 : 0.3) : vec3(0.0), corner.spot.y);
}
