about: Resources without a register are numbered as declared, and not as used.
args: -T ps_6_0 -E main
validate: true
hlsl: |
  StructuredBuffer<float> first;
  Buffer<float> second;
  [RootSignature("SRV(t0), SRV(t1)")]
  float main() : SV_Target { return second[0] + first[0]; }
expect:
  dxc: {id: dxc-texture-on-root-descriptor, message: '\(RegisterSpace=0, ShaderRegister=1\)'}
