// Mountains are dark at their tops and misty at their feet, and the far ones are mistier. This is
// their share of the light of the air at the horizon.
float mist(float rise, float near) {
    float low = 1.0 / (1.0 + 45.0 * abs(rise));
    return mix(0.2 + 0.4 * low, 0.04 + 0.16 * low, near);
}
