#include "world/clouds.frag"
