// An instance is a hoop: a ribbon round the outline, for arc.frag or dashed.frag to shade.
//
// The outline is true arcs joined by straight sides (see outline.glsl). The strip makes two visits
// to each notch, one just before it and one just after. Where a polygon's side faces that notch the
// two land at its ends; anywhere else they fall together. Each visit has two vertices, at the
// ribbon's inner and outer edges.
//
//          1--------3___          0, 1  just before a notch that a side faces
//          |  side  |   --5       2, 3  just after it
//     . . .|. . . . |. . / . .    4, 5  the next notch, round the corner
//          0--------2--4          . .   the tube's centre line
//
// Arcs are shaded exactly, so the mesh has only to cover them, and skips notches when far away.
//
// Hoops of each rank are drawn twice as far as those of the rank below, so that they never crowd.
// A part has COUNT of them, from far to near, and KIND is their rank.
//
//   unit    a point of the outline before it is scaled to the station's size
//   swell   how far outside the centre line a vertex is, before that scaling
//   facing  which way the ribbon's width lies, as (outwards, onwards)

#include "ride/lighting.glsl"
#include "ride/outline.glsl"
#include "ride/neon.glsl"

const float RADIUS = 0.07;  // m, of a full hoop's glass in a tunnel of the usual size
const float FAR_ANGLE = 0.0009;  // rad; a far hoop is no thinner, so that the layout shows
const float HEAVIEST = 1.3;  // the weight beyond which a hoop gets no thicker
const float LIGHTEST = 0.1;  // the weight below which it dwindles away
const float FINEST = 0.35;  // share of RADIUS that the lightest hoop has
const float OFFBEAT_RADIUS = 0.45;  // and one off the beat, beside one on it
const float BEAD = 0.7;  // how much thicker it is when broken into dots
const float FLARE_SWELL = 1.1, FLARE_WHITE = 0.45;  // how much thicker and whiter the train makes it
const float UNFLARED = 0.74;  // the brightness of the others from outside, so that the train stands out
const float WIRE_THINNING = 0.5;
const float LEAST_SPREAD = 4.0;  // of a halo, in radii of the glass
const float EXTRA_SPREAD = 3.0;  // at full brightness

// Pixels in a corner's radius, above which every notch is kept and below which every third.
const float NEAR_CORNER = 150.0, FAR_CORNER = 45.0;

// At full strength the many hoops off the beat would fill the middle of the view, and burn in.
// So they fade into the distance sooner.
const float OFFBEAT_RECEDED = 0.25;
const vec2 RECEDING = vec2(6.0, 16.0);  // half-heights away

// A slow ride has twice the hoops, and together they would be too heavy. So as the rate falls
// through this range, every hoop thins to SLOW_RADIUS of its own radius.
const vec2 SLOW = vec2(0.35, 0.8);
const float SLOW_RADIUS = 0.5;

// Whether a hoop is edge-on goes by the way that the eye faces when it is near, and by the line
// from the eye to the hoop when it is far. The change is between these many half-heights away.
const vec2 AFAR = vec2(2.0, 5.0);
const vec2 SQUARE_ON = vec2(0.55, 0.85);  // cosines of the view to the axis: from side to front

const vec2 FOLDING = vec2(0.2, 0.55);  // sines of the angle from the tube to the line of sight

const vec2 MENDED = vec2(25.0, 75.0);  // m over which gaps close, or far hoops would be confetti
const float DASH_TWIST = 3.0;  // dashes by which broken hoops turn in a phrase of track
const float DASH_SPIN = 0.2;  // dashes by which they turn in a second

const int FACED[6] = int[](0, 3, 4, 6, 8, 9);  // the notches that a side may face, in half a turn

// Notches from one vertex to the next. On a small hoop more triangles would cost more than they
// save by fitting the ribbon closely.
int stride(Station s) {
    float pixels = roundness(s) * s.size.x / (frame.pixel * length(s.axis));
    if (pixels > NEAR_CORNER) return 1;
    return pixels < FAR_CORNER && s.polygons.x + s.polygons.z == 0.0 ? 3 : 2;
}

// 0 for a hoop that is seen from the front or the back, 1 for one seen from the side.
float edgeOn(Station s, vec3 onwards) {
    float range = length(s.axis), far = smoothstep(AFAR.x, AFAR.y, range / s.size.y);
    float squareOn = mix(abs(dot(frame.forward, onwards)), abs(dot(s.axis, onwards)) / range, far);
    return 1.0 - smoothstep(SQUARE_ON.x, SQUARE_ON.y, squareOn);
}

// Where the dashes of a broken hoop fall, for a point `unit` on the outline before scaling.
vec4 dashes(Station s, float angle, vec2 normal, vec2 unit, float swell) {
    float arcs = max(floor(s.arcs + 0.5), 1.0);
    float bearing = angle + asin((normal.x * unit.y - normal.y * unit.x) / length(unit));
    float turned = frame.spins * (s.phrase * DASH_TWIST + passes(DASH_SPIN));
    vec2 count = vec2(bearing / TAU * arcs + turned, 1.0) * length(unit + swell * normal);
    return vec4(count, 0.5 - 0.5 * s.gap, TAU * sqrt(s.size.x * s.size.y) / arcs);
}

// A lesser hoop is finer, and never duller. `sideways` is how much it moves across the view.
Tube hoopTube(int row, Station s, vec3 point, float sideways, float seen) {
    float weight = min(hoopWeight(row, s), HEAVIEST);
    float size = sqrt(s.size.x * s.size.y);
    float radius = RADIUS * pow(size / USUAL_RADIUS, 0.3);
    radius = length(vec2(radius, FAR_ANGLE * length(s.axis) * (1.0 - frame.outside)));
    radius *= mix(FINEST, 1.0, weight) * smoothstep(0.0, LIGHTEST, weight);
    radius *= (1.0 + BEAD * s.gap * s.gap) * (1.0 - WIRE_THINNING * frame.wire);
    radius *= mix(SLOW_RADIUS, 1.0, between(SLOW, frame.rate));
    float brightness = weight > 0.0 ? HEAVIEST * seen * aboveFloor(s, point, -0.1) : 0.0;
    if (row % BEAT != 0) {
        radius *= mix(OFFBEAT_RADIUS, 1.0, s.gap);
        brightness *= mix(1.0, OFFBEAT_RECEDED, between(RECEDING, length(s.axis) / s.size.y) * (1.0 - frame.outside));
    }
    float flared = flare(float(row));
    radius *= 1.0 + FLARE_SWELL * flared;
    brightness *= mix(1.0, mix(UNFLARED, 1.0, flared), frame.outside);
    Series others = seriesAlong(s, min(2.0 * rank(row), float(BEAT)), size);
    if (row % BEAT == 0) others.company = 1.0 + 0.7 * s.ribbons + 0.7 * guided(s);  // these come first
    others.company *= 1.0 - 0.62 * s.gap * s.gap;  // a broken hoop sweeps less
    return Tube(
        mix(hoopColour(row, s, s.hoopColour, s.trackColour), vec3(1.0), FLARE_WHITE * flared),
        hoopColour(row, s, s.hoopGlow, s.trackGlow),
        brightness, max(radius, 1e-5), LEAST_SPREAD + EXTRA_SPREAD * weight * weight,
        sideways * radius / RADIUS * streak(), others);
}

void main() {
    float ahead = frame.sight * min(float(KIND) / float(BAR) * (KIND > 2 ? 1.0 + frame.outside : 1.0), 1.0);
    bool isFaint = (IS_HALO || MIRROR == IN_FLOOR) && frame.outside < 0.5;
    if (isFaint && KIND >= BEAT) ahead *= FAINT_SIGHT;
    float behind = ahead * (KIND < BEAT || isFaint ? frame.back / frame.reach : hindsight());
    int row = rowInSight(COUNT - 1 - gl_InstanceID, min(2 * KIND, BAR), KIND % BAR, behind);
    Station s = station(row);
    float gap = s.gap * (1.0 - between(MENDED * (1.0 + 4.0 * frame.outside), length(s.axis)));
    float seen = inSight(float(row), ahead, behind) * (1.0 - 0.5 * (s.gap - gap));
    s.gap = gap;

    // Visits to skipped notches fall on the vertex before, and make no triangle.
    int visit = (gl_VertexID >> 1) + 1, notch = visit >> 1, notches = IS_SOFT ? 3 : stride(s);
    if (IS_SOFT) notch = notch / 6 * 12 + FACED[notch % 6];
    bool kept = IS_SOFT || notch % notches == 0 || (notch % 3 == 0 && s.polygons.w > 0.0);
    float angle = float(kept ? notch : notch - notch % notches) * TAU / float(NOTCHES);
    vec2 normal = direction(angle + s.spin);
    float curve = roundness(s);
    vec2 unit = corner(s, angle + ((visit & 1) == 1 || !kept ? NUDGE : -NUDGE)) + curve * normal;
    vec3 centre = s.axis + inPlane(s, unit * s.size);

    // The ribbon lies flat in the hoop's plane, where it cannot fold at a corner. Only when that
    // plane is seen near edge-on does it turn to face the eye. These vec2s are (outwards, onwards).
    float squeeze = length(normal / s.size);  // from metres to the outline before scaling
    vec3 outwards = inPlane(s, normal / s.size) / squeeze;
    vec3 onwards = onwardsAt(s);
    vec2 toEye = normalize(vec2(dot(centre, onwards), -dot(centre, outwards)));
    toEye *= dot(s.axis, onwards) < 0.0 ? -1.0 : 1.0;
    vec2 facing = normalize(mix(vec2(1.0, 0.0), toEye, edgeOn(s, onwards)));

    Tube tube = hoopTube(row, s, centre, toEye.y, seen);
    // A halo must fit inside a corner, and between one dash and the next.
    float room = min(0.9 * curve, 0.5 * TAU / max(s.arcs, 1.0)) / squeeze;
    tube.spread = softMin(tube.spread, max((room / tube.radius - 1.0) / frame.halos, 0.1));
    // Where the tube points at the eye its ribbon folds, which a halo or a bead would show.
    float sideOn = length(cross(cross(onwards, outwards), normalize(centre)));
    tube.brightness *= mix(1.0, between(FOLDING, sideOn), LAYER == TIGHT ? 1.0 : s.gap * s.gap);
    float width = neon(centre, tube);

    // A chord cuts inside its arc, so the ribbon's outer edge is let out to cover the difference.
    vec2 offset = facing * ((gl_VertexID & 1) == 1 ? width : -width);
    float bulge = 1.0 / cos(float(notches) * TAU / float(2 * NOTCHES)) - 1.0;
    float swell = max(offset.x * squeeze, -curve);
    if (offset.x > 0.0) swell += bulge * (curve + swell);
    put(centre + inPlane(s, swell * normal * s.size) + offset.y * onwards);
    across = vec4(normal * (1.0 + swell / curve), facing * vec2(curve / squeeze, offset.y));
    along = dashes(s, angle, normal, unit, swell);
}
