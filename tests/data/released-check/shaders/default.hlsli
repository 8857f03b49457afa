#define DEFAULT "CBV(b1)"
