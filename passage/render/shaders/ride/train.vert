// The train: CARS rigid cars, each riding the track at its two ends. A car is a glowing capsule in
// a cage of fine rods, which come in pairs that mirror each other.
//
//             ________.__
//          __/ (=====)|  |      a car from the side
//         <___________|__|

#include "ride/lighting.glsl"
#include "ride/neon.glsl"
#include "ride/track.glsl"

// Half gauges across, metres above the rails, and the share of the way from the nose to the tail.
const vec3 NOSE = vec3(0.4, 0.3, 0.0), SILL = vec3(1.25, 0.18, 0.25), HEEL = vec3(1.25, 0.18, 0.86);
const vec3 DASH = vec3(1.05, 0.85, 0.3), SEAT = vec3(1.0, 1.15, 0.86);
const vec3 MIDDLE = vec3(0.0, 1.0, 1.0);
const vec3 ENDS[CAR_RODS + 1] = vec3[](
    NOSE, SILL, SILL, HEEL, HEEL, SEAT, SEAT, DASH, DASH, NOSE,
    NOSE, NOSE * MIDDLE, SEAT, SEAT * MIDDLE, vec3(0.0, 0.55, 0.27), vec3(0.0, 0.6, 0.7));

const float CAGE_RADIUS = 0.024, CAPSULE_RADIUS = 0.3;
const float CAGE_WHITE = 0.3, CAPSULE_WHITE = 0.45;  // how much paler than the track each is

void main() {
    int car = CARS - 1 - gl_VertexID / (6 * CAR_RODS), member = gl_VertexID / 6 % CAR_RODS;
    float nose = frame.train + SEAT_ROWS - CAR_ROWS * float(car);
    Station front = stationAt(nose), rear = stationAt(nose - CAR_ROWS);
    vec3 ends[2];
    for (int end = 0; end < 2; end++) {
        vec3 at = ENDS[member / 2 * 2 + end] * vec3(float(member % 2) * 2.0 - 1.0, 1.0, 1.0);
        ends[end] = mix(onTrack(front, at.x, at.y), onTrack(rear, at.x, at.y), at.z);
    }

    vec3 middle = onTrack(front, 0.0, 0.6), onwards = onwardsAt(front);
    vec3 move = motion(middle) + onwards * (frame.speed * frame.rate);
    bool isCapsule = member == CAR_RODS - 1;
    Series cars = rings(middle, move, onwards * (CAR_ROWS * STEP), 0.5, 2.5);
    if (isCapsule) cars = lines(middle, onwards, length(middle), 1.0, 2.0);
    float brightness = 1.5 * (car == 0 ? frame.outside : 1.0);  // the rider's own is left out
    vec3 colour = mix(front.trackColour, vec3(1.0), isCapsule ? CAPSULE_WHITE : CAGE_WHITE);
    float radius = isCapsule ? CAPSULE_RADIUS : CAGE_RADIUS;
    roundedRod(ends[0], ends[1], Tube(colour, front.trackGlow, brightness, radius, 7.0, 0.0, cars));
}
