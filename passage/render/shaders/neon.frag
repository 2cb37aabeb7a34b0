// A neon tube: white core, coloured glass, and a halo that is exactly zero at the ribbon's edge.
// neon.glsl describes the inputs.

in vec4 across;
in vec4 along;
in vec4 tint;
in vec2 gains;

out vec4 colour;

void main() {
    float aside = (length(across.xy) - 1.0) * across.z + across.w;
    float beyond = max(abs(fract(along.x / along.y) - 0.5) - along.z, 0.0) * along.w;
    float squared = min(aside * aside + beyond * beyond, 1.0);

    float edge = (1.0 - squared) * (1.0 - squared);
    float falloff = 1.0 / (1.0 + squared * tint.w);
    float glass = falloff * falloff;
    float core = glass * glass;
    float light = edge * (1.25 * glass + gains.y * (edge + 2.0 * falloff));
    colour = vec4(tint.rgb * light + gains.x * core * core, 1.0);
}
