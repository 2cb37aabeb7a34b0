// Where the planet hangs, and how it is lit. In its own axes it is the unit ball, with x to the
// right, y up and z towards the eye.

const float AIR = 1.25, CORONA = 2.6;  // the radius of its glow, and of the sun's when it hides that
const float RING_INNER = 1.3, RING_OUTER = 2.15;

vec3 planetCentre() {
    return towards(frame.bearing) * cos(frame.altitude) + UP * sin(frame.altitude);
}

vec3 planetPole() {
    return normalize(vec3(frame.tilt, 1.0, 0.16 + 0.3 * frame.marking));
}

vec3 sunlight() {
    return vec3(vec2(-0.87 * sign(frame.bearing), 0.5) * sin(frame.phase), cos(frame.phase));
}

// Perspective would pull it into an egg near the edge of the view, so it is laid flat on that.
vec4 besidePlanet(vec2 point) {
    vec3 flip = vec3(1.0, MIRROR == 0 ? 1.0 : -1.0, 1.0), centre = planetCentre() * flip;
    vec4 clip = project(centre * FAR);
    vec4 above = project((planetCentre() + 0.01 * UP) * flip * FAR);
    vec2 up = normalize((above.xy / above.w - clip.xy / clip.w) / frame.lens);
    vec2 offset = vec2(up.y, -up.x) * flip.y * point.x + up * point.y;
    clip.xy += offset * frame.radius * FAR * frame.lens / overscan();
    return clip.w > 0.25 * FAR ? clip : NOWHERE;
}

// The sine of the altitude of a point on it.
float riseOnPlanet(vec2 point) {
    return sin(frame.altitude) + point.y * frame.radius;
}
