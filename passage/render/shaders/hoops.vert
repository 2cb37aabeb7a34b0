// An instance is a hoop: a strip that visits 16 normals, each just before and just after it.

#include "stations.glsl"
#include "outline.glsl"
#include "neon.glsl"

const float RADIUS = 0.075;
const float SAGITTA = 0.036;  // how far a 30 degree arc bulges past its chord, in radii

// 0, 30, 45 and 60 degrees in each quarter: these include the normals of every polygon's sides.
float normalAngle(int n) {
    int within = n & 3;
    return float((n >> 2) * 6 + within + min(within, 1)) * (TAU / 24.0);
}

void main() {
    int row = rowInSight(gl_InstanceID, 2);
    int hoop = number(row) / 2;
    Station s = station(row);

    float side = float(gl_VertexID & 1) * 2.0 - 1.0;
    int visit = (gl_VertexID >> 1) + 1;
    float angle = normalAngle(visit >> 1);
    vec2 normal = direction(angle + s.spin);
    float round = roundness(s);
    vec2 unit = corner(s, angle + ((visit & 1) == 1 ? NUDGE : -NUDGE)) + round * normal;
    vec3 centre = s.axis + inPlane(s, unit * s.size);

    // Widen the ribbon square to the line of sight: partly outwards, partly along the tunnel.
    float squeeze = length(normal / s.size);  // from metres to the unstretched outline's units
    vec3 outwards = inPlane(s, normal / s.size) / squeeze;
    vec3 onwards = cross(s.right, s.up);
    vec2 facing = normalize(vec2(dot(centre, onwards), -dot(centre, outwards)));
    facing *= dot(s.axis, onwards) < 0.0 ? -1.0 : 1.0;

    vec4 light = hoopLight(row, s);
    float radius = RADIUS * sqrt(sqrt(s.size.x * s.size.y) / 3.3) * (1.0 + 0.6 * s.gap);
    radius *= mix(onBeat(row) ? 1.25 : 0.9, 0.6, frame.wire);
    float smear = facing.y * frame.speed * frame.rate * SHUTTER;
    float halo = neon(centre, light.rgb, light.a * inSight(float(row)), radius, 4.2, smear);

    // A chord cuts inside its arc, so the ribbon's outer edge is let out to cover the difference.
    float slack = side * facing.x > 0.0 ? SAGITTA * round * facing.x * facing.x / squeeze : 0.0;
    vec2 offset = facing * side * halo + vec2(slack, 0.0);
    if (halo == 0.0) offset = vec2(0.0);
    float swell = offset.x * squeeze;
    gl_Position = project(centre + inPlane(s, swell * normal * s.size) + offset.y * onwards);
    across = vec4(normal * (1.0 + swell / round), facing * vec2(round / squeeze, offset.y));

    float arcs = max(floor(s.arcs + 0.5), 1.0);
    vec2 moved = unit + swell * normal;
    float bearing = angle + asin(clamp((normal.x * unit.y - normal.y * unit.x) / length(unit), -1.0, 1.0));
    float turned = float(hoop % 32) / 32.0 * 3.0 + frame.cycle * 24.0;
    float dashes = bearing / TAU * arcs + turned;
    float dash = TAU * sqrt(s.size.x * s.size.y) / arcs;
    along = vec4(vec2(dashes, 1.0) * length(moved), 0.5 - 0.5 * s.gap, dash);
}
