// The ground, as the lower half of a dome about the eye.

#include "frame.glsl"
#include "flashing.glsl"
#include "world/air.glsl"

out vec3 ray;
out vec3 mirrored;  // where the reflection layer has that ray, times the third number
out vec4 glitter;   // the ray to the planet's side and towards it; the planet's rise; its strength
out vec3 glintColour;

void main() {
    ray = onDome();
    gl_Position = project(ray * FAR);
    mirrored = vec3(gl_Position.xy + gl_Position.w, 2.0 * gl_Position.w);
    vec3 level = towards(frame.bearing);
    float ahead = dot(ray, level), lit = 0.8 + 0.2 * cos(frame.phase);
    glitter = vec4(dot(ray, cross(UP, level)), ahead, sin(frame.altitude), frame.planet * lit);
    glintColour = steadied(frame.lowSky + 0.4, 0.1);
}
