// The macros that only DXC predefines, or gives its own value. They are the same in 1.6 and 1.9.
#define __GNUC_MINOR__ 2
#define __GNUC_PATCHLEVEL__ 1
#define __GNUC__ 4
#define __GXX_ABI_VERSION 1002
#define __clang_major__ 3
#define __clang_minor__ 7
#define __clang_patchlevel__ 0
#define __clang_version__ "3.7 (tags/RELEASE_370/final)"
#define __hlsl_dx_compiler 1

// Its built-in types that a buffer can hold.
struct RayDesc { float3 Origin; float TMin; float3 Direction; float TMax; };
struct BuiltInTriangleIntersectionAttributes { float2 barycentrics; };
typedef uint RAY_FLAG, COMMITTED_STATUS, CANDIDATE_TYPE;
