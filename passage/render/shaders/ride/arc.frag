#include "ride/glass.glsl"

void main() {
    colour = glass(abs(metresAside()));
}
