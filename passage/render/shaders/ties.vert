// A tie between the rails at each station.

#include "lighting.glsl"
#include "stick.glsl"

const float HALF_LENGTH = 0.52;
const float CLOSEST = 3.5;  // pixels between ties on screen

void main() {
    int row = rowInSight(stickIndex(), 1);
    Station s = station(row);
    vec3 middle = s.axis - s.up * s.drop;
    float range = length(middle);
    float slant = length(cross(middle, onwardsAt(s))) / range;

    float finest = CLOSEST * frame.pixel * range / max(slant, 1.0 / range);
    float brightness = (0.85 + 0.4 * s.pulses * pulse(float(row))) * inSight(float(row));
    brightness *= thinned(number(row), STEP, s.speed, finest);
    Tube tube = Tube(s.trackColour, brightness, 0.028, 1.5, 0.6 * slant * streak());
    stick(middle - s.right * HALF_LENGTH, middle + s.right * HALF_LENGTH, tube);
}
