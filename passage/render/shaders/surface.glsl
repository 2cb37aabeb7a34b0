// The vertex half of the solid style's walls and floor.

out vec4 lamp;  // the light of the nearest hoop, and the place in hoops
out vec4 fog;   // the fog's own light, and the share of the surface that shows through it

const float CLEARANCE = 0.45;  // m from a hoop to the wall

// Half the width and height of a wall that clears the corners of the outline.
vec2 wallSize(Station s) {
    vec4 beyond = 1.0 / cos(TAU / vec4(6.0, 8.0, 12.0, 16.0)) - 1.0;
    return s.size * (1.0 + dot(s.polygons, beyond)) + CLEARANCE;
}

// `row` is that of a hoop.
void surface(int row, Station s) {
    float place = float(row);
    lamp = vec4(hoopLight(row, s).rgb * hoopLight(row, s).a, float(row + int(frame.first) % 256) / 2.0);
    lamp.rgb += s.hoopColour * (0.35 * s.ribbons + 0.2 * s.threads) + 0.1 * s.trackColour;

    // Thin near the car, then bright with a light that is always just round the bend.
    float x = min(abs(place - frame.place) / (frame.reach * 0.95), 1.0);
    vec3 deep = s.hoopColour * s.hoopColour;
    float haze = min(s.haze, 1.0) * 0.85 + 0.15;
    fog = vec4((deep * x * 1.1 + x * x * 0.75) * haze * sqrt(x), (1.0 - x) * (1.0 - x));
}
