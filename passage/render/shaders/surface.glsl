// The vertex half of the solid style's walls and floor, whose vertices lie level with the hoops.

out vec4 lamp;  // the light of the nearest hoops as it reaches the eye; and the place, in hoops
out vec3 fog;   // light that the fog adds

const float CLEARANCE = 0.35;  // m from a hoop to the wall
const int PATTERN = 256;       // stations after which the walls repeat

// Half the width and height of a wall that clears the corners of the outline.
vec2 wallSize(Station s) {
    vec4 beyond = 1.0 / cos(SECTORS / 2.0) - 1.0;
    return s.size * (1.0 + dot(s.polygons, beyond)) + CLEARANCE;
}

// Sets the light at a point, and returns the share of it that gets through the fog.
float surface(int row, Station s, vec3 point, vec3 outwards) {
    float x = min(abs(float(row) - frame.place) / (0.9 * frame.reach), 1.0);
    float clear = (1.0 - x) * (1.0 - x);
    vec4 hoop = hoopLight(row, s);
    vec3 deep = hoop.rgb * hoop.rgb;
    vec3 light = deep * mix(deep, vec3(1.0), 0.6) * hoop.a * (1.0 - 0.6 * s.gap);
    light += hazeColour(s) * (0.2 + 0.5 * s.ribbons + 0.2 * s.threads);
    light /= 1.0 + 1.2 * max(light.r - max(light.g, light.b), 0.0);  // broad red must not flash
    lamp = vec4(light * clear, float(row + int(frame.first) % PATTERN) / 2.0);

    // The fog shines with a light that is always just round the bend. A surface mirrors it at a
    // grazing angle, so that its edge looks like what lies behind and shows no jaggies.
    float grazing = 1.0 - clamp(dot(outwards, normalize(point)) * 3.0, 0.0, 1.0);
    x = min(x + grazing * grazing * 11.0 * sqrt(wallSize(s).x) / frame.reach, 1.0);
    x *= x * (3.0 - 2.0 * x);
    Station end = stationAt(frame.place + sign(float(row) - frame.place) * 0.5 * frame.reach);
    float power = 0.06 + 0.94 * min(end.haze, 1.2);
    power *= min(frame.reach / 60.0, 1.0);  // a nearer light is larger, so it is dimmed
    vec3 shine = 2.0 * x * hazeColour(end) + 2.8 * power * x * x * x * x * (0.5 + end.hoopColour);
    fog = 1.0 - exp(-power * shine);
    return clear;
}
