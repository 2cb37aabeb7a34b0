// Mountains are dark at their tops and misty at their feet, and the far ones are mistier. This is
// their share of the light of the air at the horizon.

const vec2 FAR_MIST = vec2(0.2, 0.6), NEAR_MIST = vec2(0.04, 0.2);  // at the top, and at the foot
const float MIST_DEPTH = 0.022;  // the rise at which half of it has cleared

float mist(float rise, float near) {
    float low = 1.0 / (1.0 + abs(rise) / MIST_DEPTH);
    vec2 ends = mix(FAR_MIST, NEAR_MIST, near);
    return mix(ends.x, ends.y, low);
}
