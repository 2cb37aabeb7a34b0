// A red light on top of each tall prop. It swells and fades, slowly.

#include "world/speck.glsl"
#include "scenery/props.glsl"

const float TALL = 70.0;  // m
const float RADIUS = 0.8;  // m
const vec2 ANGLES = vec2(0.0026, 0.009);  // the least and the most that it covers

void main() {
    Prop p = prop();
    vec3 top = p.foot + UP * p.height;
    float beat = 0.6 + 0.4 * sin(TAU * (passes(0.3) + luckOf(p, 0).w));
    vec3 colour = redLamps() * (2.2 * beat * step(TALL, p.height) * presence(p));
    speck(top, vec3(0.0), clamp(RADIUS / length(top), ANGLES.x, ANGLES.y), colour);
}
