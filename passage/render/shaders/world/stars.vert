// Stars, which hold still while the car turns and rolls under them.

#include "world/speck.glsl"
#include "world/planet.glsl"

const vec2 RADII = vec2(0.0013, 0.0037), LIGHTS = vec2(0.75, 2.25);  // rad; faintest and brightest

void main() {
    vec4 where = chance(gl_VertexID / 3);
    float rise = 2.0 * where.y - 1.0;
    vec3 star = towards(TAU * where.x + frame.wheel) * sqrt(1.0 - rise * rise) + UP * rise;

    float magnitude = where.z * where.z * where.z;
    float brightness = frame.stars * mix(LIGHTS.x, LIGHTS.y, magnitude) * clearOfGround(rise);
    brightness *= 1.0 - step(distance(star, planetCentre()), 1.05 * frame.radius) * frame.planet;
    vec3 colour = mix(frame.highSky, vec3(1.0), 0.5 + 0.5 * where.w);
    speck(star * FAR, vec3(0.0), mix(RADII.x, RADII.y, magnitude * magnitude), colour * brightness);
}
