// Which stations are in sight, and how brightly each part of the tunnel is lit there.

#include "ride/stations.glsl"
#include "flashing.glsl"

// The most hoops that pass in a second. Slow rides have extra fine hoops, up to the first of these.
// Beads cover so little that more of them may pass.
const float MOST_FINE_HOOPS = 2.6, MOST_BEADS = 11.0;

// Above this frame rate no hoop is fine enough to skip pixels. More than so many in a second could
// then be made safe only by dulling them, so the lesser ones are left out. So they are for the
// chase camera, to which they crowd together.
const float SMOOTH_FPS = 90.0, MOST_SMOOTH_HOOPS = 4.6;

const vec2 FLARE = vec2(4.0, 40.0);  // rows ahead of the train and behind it that it lights up

// The nth row in sight, of those that are `offset` past a multiple of `stride`. A count that
// was rounded up may run past the table, and so out of sight.
int rowInSight(int n, int stride, int offset, float behind) {
    int row = int(frame.position - behind) + stride - offset;
    return min(row - row % stride + offset + n * stride, textureSize(stations, 0).y - 2);
}

float rank(int row) {
    return float((row | BAR) & -(row | BAR));
}

// 1 at the car, and 0 so many rows ahead of it and behind it.
float inSight(float position, float ahead, float behind) {
    float x = position - frame.position;
    x = min(max(x / ahead, -x / max(behind, 0.001)), 1.0);
    return 1.0 - x * x * (3.0 - 2.0 * x) * x;
}

// How far one sees behind, as a share of the sight ahead.
float hindsight() {
    return mix(HINDSIGHT, 1.0, frame.outside);
}

// The same for what is drawn as far as one sees.
float inSight(int row) {
    return inSight(float(row), frame.sight, hindsight() * frame.sight);
}

// The same for a detail. Those go behind the car only as far as the rider looks back.
float inReach(float position, float share) {
    return inSight(position, share * frame.reach, share * frame.back);
}

// From outside: 1 at the front of the train, and dying away behind it.
float flare(float position) {
    float behind = frame.train - position;
    float lit = smoothstep(-FLARE.x, 0.0, behind) * (1.0 - smoothstep(0.0, FLARE.y, behind));
    return frame.outside * lit * lit;
}

// Light that overtakes the car and runs on ahead: 0 to 1, with a short head and a long tail.
float pulse(Station s) {
    float x = fract(s.phrase - passes(0.6));
    float tail = x * x * x;
    return 2.2 * s.pulses * tail * tail * (1.0 - smoothstep(0.85, 1.0, x));
}

// A regular row seems to run backwards once more than half its spacing passes in a frame. So at
// 30 frames a second every other member fades out, and then every other one of those.
float unstrobed(int row, Station s) {
    return smoothstep(1.0, 1.35, rank(row) * STEP * 15.0 / (s.speed * frame.rate * frame.following + 0.01));
}

float between(vec2 ends, float value) {
    return smoothstep(ends.x, ends.y, value);
}

// The wire style lights every line evenly, but dims in the dark and beside ribbons.
float wireLight(Station s) {
    return frame.wire * mix(0.12, 0.85, min(s.haze, 1.0)) * (1.0 - 0.25 * s.ribbons);
}

// 1 where a lift, a launch or brakes add their guides to the rails.
float guided(Station s) {
    return smoothstep(0.02, 0.12, dot(s.drive, vec3(1.0)));
}

// The company of a lesser light about a station: see flashing.glsl.
float companyAt(Station s) {
    float braids = max(s.threads, wireLight(s)) * min(s.braid, 1.0);
    return 2.0 + 1.5 * braids + 0.5 * s.ribbons;
}

// Things of this radius that stand along the tunnel, so many rows apart.
Series seriesAlong(Station s, float rows, float radius) {
    return rings(s.axis, motion(s.axis), onwardsAt(s) * (rows * STEP), radius, companyAt(s));
}

// How much of a hoop there is: about 1 for a full one, and 0 for none. One hoop stands between each
// two on the beat, and only a slow ride has more.
float hoopWeight(int row, Station s) {
    bool onBeat = row % BEAT == 0;
    float weight = mix(onBeat ? s.beat : s.offbeat, wireLight(s), frame.wire);
    if (!onBeat) weight *= 1.0 - s.vista * (rank(row) == 2.0 ? 1.0 : frame.following);
    float most = mix(MOST_BEADS, MOST_SMOOTH_HOOPS, max(smoothstep(60.0, SMOOTH_FPS, frame.fps), frame.outside));
    most = mix(rank(row) == 2.0 ? MOST_FINE_HOOPS : most, MOST_BEADS, smoothstep(0.8, 0.95, s.gap));
    float passing = s.speed * frame.rate / (rank(row) * STEP) * (rank(row) == 2.0 ? 1.0 : frame.following);
    if (row % BAR != 0) weight *= 1.0 - smoothstep(0.9, 1.0, passing / most);
    weight = max(weight, onBeat ? flare(float(row)) : 0.0);  // even in the dark
    return weight * (1.0 + 0.5 * pulse(s)) * unstrobed(row, s);
}

// Hoops on the beat may take the track's colour. They go over by way of white, not of mud.
vec3 hoopColour(int row, Station s, vec3 hoops, vec3 track) {
    float contrast = row % BEAT == 0 ? s.contrast : 0.0;
    vec3 colour = contrast < 0.5 ? hoops : track;
    return mix(colour, vec3(1.0), max(1.0 - 5.0 * abs(contrast - 0.5), 0.0));
}
