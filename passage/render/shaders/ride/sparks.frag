// A spark is a bright head with a tail that thins and fades. It hides nothing.

#include "frame.glsl"
#include "veil.glsl"

in vec4 along;  // x runs from 0 at the tail to 1 at the head, y from -1 to 1 across; z is the head's size
in vec4 tint;

out vec4 colour;

void main() {
    float head = min((1.0 - along.x) / along.z, 1.0), tail = min(along.x / (1.0 - along.z), 1.0);
    float light = max(tail * head * (2.0 - head) - along.y * along.y, 0.0);
    light *= light;
    colour = vec4((tint.rgb + 0.7 * light * tint.a) * (light * unveiled()), 0.0);
}
