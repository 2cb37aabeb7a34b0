// Stars, which hold still while the car turns and rolls under them. Each is one triangle.

#include "frame.glsl"
#include "veil.glsl"
#include "world/air.glsl"
#include "world/planet.glsl"

out vec2 offset;  // from its centre, in radii
out vec3 tint;

void main() {
    vec4 where = chance(gl_VertexID / 3);
    float rise = 2.0 * where.y - 1.0;
    vec3 star = towards(TAU * where.x + frame.wheel) * sqrt(1.0 - rise * rise) + UP * rise;

    float magnitude = where.z * where.z * where.z;
    float radius = 0.0013 + 0.0024 * magnitude * magnitude;  // rad
    float drawn = length(vec2(radius, 1.5 * frame.pixel));
    float brightness = frame.stars * (0.75 + 1.5 * magnitude) * radius / drawn;
    brightness *= clearOfGround(rise);
    float hidden = step(distance(star, planetCentre()), 1.05 * frame.radius) * frame.planet;
    tint = mix(frame.highSky, vec3(1.0), 0.5 + 0.5 * where.w) * brightness * (1.0 - hidden);

    offset = 2.0 * direction(float(gl_VertexID % 3) * TAU / 3.0);
    vec4 centre = project(star * FAR);
    gl_Position = centre + vec4(offset * drawn * frame.lens * centre.w, 0.0, 0.0);
    if (brightness == 0.0) gl_Position = NOWHERE;
    veil(1.0);
}
