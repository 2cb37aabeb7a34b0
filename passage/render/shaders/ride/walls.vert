// An instance is a ring of the solid style's wall and floor, from one hoop to the next. They come
// from far to near, ahead of the car or behind it as KIND says, and the farthest closes the tunnel.
//
// Two lights reach the eye from a wall. The lamp is that of the hoop beside it, which the fog dims
// with distance. The fog itself shines, with a light that is always just round the bend.
//
//     eye ---------------------------------> WALL_REACH
//     lamp   ################+++++++------
//     fog                ------++++++#####
//
// Only the inside of a wall is drawn. It fades out over its last pixels as it turns away, and so
// its edge against the light shows no steps.

#include "ride/lighting.glsl"
#include "ride/outline.glsl"

out vec4 lamp;     // as it reaches the eye; and the position, in hoops
out vec3 ambient;  // the same for the light that is everywhere
out vec4 fog;      // the light that it adds; and how opaque the wall is
out vec3 surface;  // staves round it; m above the floor; its cosine to the eye

const float GAP_DIMMING = 0.6;  // of a lamp whose hoop is all gaps
const float AMBIENT = 0.1;  // the light that is everywhere, in the sky's colour
const float RIBBON_AMBIENT = 0.08, THREAD_AMBIENT = 0.04, HAZE_AMBIENT = 0.13;  // each adds this
const float BRIGHTEST_FOG = 0.4;  // in luminance
const float MIRRORED_DEPTH = 0.45;  // share of the fog that a wall mirrors at a glancing angle
const float GLASS = 0.8, GLASS_GLOW = 0.4;  // the opacity of a wall from outside, and its light
const float DARKEST_FOG = 0.1, MOST_HAZE = 1.2;

// The light at the end is dimmed if it is nearer than this many rows, since it then looks larger.
const float FULL_REACH = 70.0;
const float SKY_SHINE = 0.42;  // the fog's light in the sky's colour
const float HOOP_SHINE = 0.36;  // and at the far end, in the hoops' colour

// The cosine of the angle between the eye and the wall: the lesser of the two faces that meet at a
// ring, which is sure to pass zero before the edge of the mesh shows.
float facingAt(int row, Station s, float bearing) {
    vec3 point = onWall(s, bearing), around = onWall(s, bearing + 0.1) - onWall(s, bearing - 0.1);
    vec3 ahead = normalize(cross(around, onWall(station(row + 2), bearing) - point));
    vec3 behind = normalize(cross(around, point - onWall(station(row - 2), bearing)));
    return min(dot(ahead, point), dot(behind, point)) / length(point);
}

void main() {
    float reach = WALL_REACH * (KIND > 0 ? frame.reach : frame.back);
    int ring = COUNT - gl_InstanceID - (gl_VertexID & 1);
    int row = (int(frame.position) / 2 + KIND * ring - (KIND > 0 ? 1 : 0)) * 2;
    Station s = station(row);
    float turns = float(gl_VertexID >> 1) / float(WALL_SIDES), bearing = TAU * turns;
    float x = abs(float(row) - frame.position) / max(reach, 4.0);
    vec3 point = onWall(s, bearing);

    float height = dot(point - s.axis, s.up) + s.drop + FLOOR_DROP;
    float facing = facingAt(row, s, height < 0.01 ? 0.0 : bearing) + smoothstep(0.4, 0.7, x) * (1.0 - frame.outside);
    if (x >= 1.0) point = s.axis;
    gl_Position = project(point);
    surface = vec3(turns * float(STAVES), height, facing);

    x = min(x / 0.9, 1.0);
    vec3 colour = hoopColour(row, s, s.hoopGlow, s.trackGlow);
    vec3 light = steadied(colour * hoopWeight(row, s) * (1.0 - GAP_DIMMING * s.gap), 0.0);
    float clear = (0.45 + 0.55 * smoothstep(0.0, 2.0, height)) * (1.0 - x) * (1.0 - x);
    lamp = vec4(light * clear, float(row) / 2.0);
    float strands = RIBBON_AMBIENT * s.ribbons + THREAD_AMBIENT * s.threads;
    ambient = frame.lowSky * clear * (AMBIENT + strands + HAZE_AMBIENT * min(s.haze, 1.0));

    // From out in the open there is no fog to hide the far end, so it fades away instead.
    float inside = (1.0 - smoothstep(0.0, 0.9, stationAt(frame.position).vista)) * (1.0 - frame.outside);
    float opacity = walled(s) * mix(1.0 - pow(x, 2.0 + 4.0 * frame.outside), 1.0, inside) * mix(1.0, GLASS, frame.outside);
    float glancing = 1.0 - clamp(3.0 * facing, 0.0, 1.0);
    x = smoothstep(0.0, 1.0, x + MIRRORED_DEPTH * glancing * glancing);
    Station end = stationAt(frame.position + float(KIND) * 0.5 * reach);
    float power = mix(DARKEST_FOG, 1.0, min(end.haze, MOST_HAZE)) * mix(0.3, 1.0, inside);
    power *= min(frame.reach / (FULL_REACH * frame.zoom), 1.0);
    vec3 glow = end.hoopGlow * min(sqrt(BRIGHTEST_FOG / luminance(end.hoopGlow)), 1.0);
    vec3 shine = SKY_SHINE * frame.lowSky + HOOP_SHINE * x * x * mix(glow, vec3(1.0), 0.25);
    fog = vec4(power * x * shine, opacity);

    // From outside the far wall is seen through the near one, as glass that the hoops have lit.
    if (frame.outside > 0.5) {
        float lit = GLASS_GLOW * (0.45 + glancing * glancing + flare(float(row))) * min(s.haze, 1.0);
        fog.rgb = steadied(mix(s.hoopGlow, frame.lowSky, 0.35) * lit, 0.0);
    }
}
