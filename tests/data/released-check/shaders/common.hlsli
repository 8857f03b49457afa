#define RS "SRV(t0), CBV(b010)"
