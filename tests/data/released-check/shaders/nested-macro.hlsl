#define SCENE "CBV(b0)"
#define RS SCENE ", SRV(t0)"
