about: A struct's resource gets its implicit register after the resources outside structs.
args: -T ps_6_0 -E main
validate: true
hlsl: |
  struct Terrain { Buffer<float> heights; };
  Terrain terrain;
  StructuredBuffer<float> slopes;
  [RootSignature("SRV(t0), SRV(t1)")]
  float main() : SV_Target { return terrain.heights[0] + slopes[0]; }
expect:
  dxc: {id: dxc-texture-on-root-descriptor, message: '\(RegisterSpace=0, ShaderRegister=1\)'}
