about: DXC refuses the attribute on a hit shader too, which a conditional hides from clang.
args: -T lib_6_3
hlsl: |
  #ifdef __hlsl_dx_compiler
  struct Payload { float distance; };
  [RootSignature("CBV(b1)")] [shader("closesthit")]
  void hit(inout Payload payload, BuiltInTriangleIntersectionAttributes where) {}
  #endif
expect:
  dxc: {id: dxc-ray-tracing-attribute}
  clang: dropped
