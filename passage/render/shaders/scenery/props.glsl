// Reads the table of props that tunnel/props.py lays out. Each prop has COUNT vertices.

uniform sampler2D props;

// For a reflection its foot is given from the eye's own mirror image, and stand() turns it over.
Prop prop() {
    vec4 columns[PROP_COLUMNS];
    for (int n = 0; n < PROP_COLUMNS; n++) columns[n] = texelFetch(props, ivec2(n, gl_VertexID / COUNT), 0);
    Prop p = unpackProp(columns);
    p.foot -= frame.eye;
    p.foot.xz += p.slides * frame.slid;
    if (MIRROR != 0) p.foot.y += 2.0 * frame.height;
    return p;
}

// The nth set of four numbers that are this prop's own.
vec4 luckOf(Prop p, int n) {
    return chance((int(p.luck.x) * 4096 + int(p.luck.y)) * 32 + n);
}

// 0 when it is out of sight, and 1 once it has fully come out of the haze.
float presence(Prop p) {
    return 1.0 - smoothstep(ARRIVING, 1.0, length(p.foot.xz) / frame.scenerySight);
}

// A vector in the prop's own axes, turned by its yaw.
vec3 yawed(Prop p, vec3 own) {
    vec3 ahead = towards(p.yaw);
    return cross(UP, ahead) * own.x + UP * own.y + ahead * own.z;
}

// Red, unless the user's own colours have made the lamps white.
vec3 redLamps() {
    return pow(frame.lamps, vec3(1.0, 6.0, 2.5));
}
