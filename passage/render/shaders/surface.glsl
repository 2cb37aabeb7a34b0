// The vertex half of the solid style's walls and floor, whose vertices lie level with the hoops.
//
// Two lights reach the eye from a surface. The lamp is that of the hoop beside it, which the fog
// dims with distance. The fog itself shines, with a light that is always just round the bend.
//
//     eye ---------------------------------> 0.9 of the reach
//     lamp   ################+++++++------
//     fog                ------++++++#####
//
// A surface mirrors the fog at a grazing angle, so that its edge looks like what lies behind it.

out vec4 lamp;  // the light of the nearest hoops as it reaches the eye; and the place, in hoops
out vec3 fog;   // light that the fog adds

const float CLEARANCE = 0.35;  // m from a hoop to the wall
const int PATTERN = 256;       // stations after which the walls repeat

const float LAMP_REACH = 0.9;  // share of the reach at which the fog has hidden all
const float PALENESS = 0.6;    // how far a lamp's light is eased from its deepest hue
const float GAP_DIMMING = 0.6;                // of a lamp whose hoop is all gaps
const vec3 AMBIENT = vec3(0.2, 0.5, 0.2);     // always; from ribbons; from threads
const float RED_DIMMING = 1.2;                // broad red must not flash
const float GRAZING = 3.0;                    // 1 / the cosine at which mirroring begins
const float MIRRORED_DEPTH = 11.0;            // stations of fog in a mirror, at a wall of 1 m
const float DARKEST_FOG = 0.06, MOST_HAZE = 1.2;
const float FULL_REACH = 60.0;                // stations; a nearer light is larger, so it is dimmed
const vec2 SHINE = vec2(2.0, 2.8);            // of the fog's colour, and of the white at its heart

// Half the width and height of a wall that clears the corners of the outline.
vec2 wallSize(Station s) {
    vec4 beyond = 1.0 / cos(SECTORS / 2.0) - 1.0;
    return s.size * (1.0 + dot(s.polygons, beyond)) + CLEARANCE;
}

// Sets the light at a point, and returns the share of it that gets through the fog.
float surface(int row, Station s, vec3 point, vec3 outwards) {
    float x = min(abs(float(row) - frame.place) / (LAMP_REACH * frame.reach), 1.0);
    float clear = (1.0 - x) * (1.0 - x);
    vec4 hoop = hoopLight(row, s);
    vec3 deep = hoop.rgb * hoop.rgb;
    vec3 light = deep * mix(deep, vec3(1.0), PALENESS) * hoop.a * (1.0 - GAP_DIMMING * s.gap);
    light += hazeColour(s) * dot(AMBIENT, vec3(1.0, s.ribbons, s.threads));
    light /= 1.0 + RED_DIMMING * max(light.r - max(light.g, light.b), 0.0);
    lamp = vec4(light * clear, float(row + int(frame.first) % PATTERN) / 2.0);

    float grazing = 1.0 - clamp(dot(outwards, normalize(point)) * GRAZING, 0.0, 1.0);
    x = min(x + grazing * grazing * MIRRORED_DEPTH * sqrt(wallSize(s).x) / frame.reach, 1.0);
    x *= x * (3.0 - 2.0 * x);
    Station end = stationAt(frame.place + sign(float(row) - frame.place) * 0.5 * frame.reach);
    float power = mix(DARKEST_FOG, 1.0, min(end.haze, MOST_HAZE));
    power *= min(frame.reach / FULL_REACH, 1.0);
    vec3 shine = SHINE.x * x * hazeColour(end);
    shine += SHINE.y * power * x * x * x * x * (0.5 + end.hoopColour);
    fog = 1.0 - exp(-power * shine);
    return clear;
}
