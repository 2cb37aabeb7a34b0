// The planet just within its edge, which that makes sharp: see air.glsl.

#include "frame.glsl"
#include "veil.glsl"
#include "world/air.glsl"
#include "world/planet.glsl"

in vec3 point;
out vec4 colour;

void main() {
    float share = sharpShare((1.0 - length(point.xy)) * frame.radius) * unveiled();
    share *= frame.planet * clearOfGround(riseOnPlanet(point.xy));
    colour = vec4(surface(normalAt(point.xy), vec2(0.0)) * share, 0.0);
}
