// A neon tube: white core, coloured glass, and a halo that is exactly zero at the ribbon's edge.
// neon.glsl describes the inputs.

in vec4 across;
in vec4 along;
in vec4 tint;
in vec3 widths;

out vec4 colour;

void main() {
    float aside = (length(across.xy) - 1.0) * across.z + across.w;
    float beyond = max(abs(fract(along.x / along.y) - 0.5) - along.z, 0.0) * along.w;
    vec2 shares = length(vec2(aside, beyond)) * widths.xy;  // of the way out of glass and halo

    float glass = max(1.0 - shares.x * shares.x, 0.0);
    glass *= glass;
    float core = glass * glass * glass;
    float halo = max(1.0 - shares.y, 0.0);
    halo *= halo * widths.z * (1.0 - glass);

    // Squaring the tint deepens the halo's hue: a dim orange would only be brown.
    colour = vec4(tint.rgb * (glass + tint.rgb * halo) + tint.a * core * core, 1.0);
}
