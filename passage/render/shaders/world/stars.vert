// Stars, which hold still while the car turns and rolls under them. Each is one triangle.

#include "frame.glsl"
#include "veil.glsl"
#include "world/air.glsl"
#include "world/planet.glsl"

out vec2 offset;  // from its centre, in radii
out vec3 tint;

const vec2 RADII = vec2(0.0013, 0.0037), LIGHTS = vec2(0.75, 2.25);  // rad; faintest and brightest
const float SMALLEST = 1.5;  // pixels; a smaller star would twinkle as the view turns

void main() {
    vec4 where = chance(gl_VertexID / 3);
    float rise = 2.0 * where.y - 1.0;
    vec3 star = towards(TAU * where.x + frame.wheel) * sqrt(1.0 - rise * rise) + UP * rise;

    float magnitude = where.z * where.z * where.z;
    float radius = mix(RADII.x, RADII.y, magnitude * magnitude);
    float drawn = length(vec2(radius, SMALLEST * frame.pixel));
    float brightness = frame.stars * frame.shown * mix(LIGHTS.x, LIGHTS.y, magnitude) * radius / drawn;
    brightness *= clearOfGround(rise);
    float hidden = step(distance(star, planetCentre()), 1.05 * frame.radius) * frame.planet;
    tint = mix(frame.highSky, vec3(1.0), 0.5 + 0.5 * where.w) * brightness * (1.0 - hidden);

    offset = 2.0 * direction(float(gl_VertexID % 3) * TAU / 3.0);
    vec4 centre = project(star * FAR);
    gl_Position = centre + vec4(offset * drawn * frame.lens * centre.w, 0.0, 0.0);
    if (brightness == 0.0) gl_Position = NOWHERE;
    veil();
}
