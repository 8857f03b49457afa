about: An explicit register is claimed before an earlier resource gets an implicit one.
args: -T ps_6_0 -E main
validate: true
hlsl: |
  StructuredBuffer<float> loose;
  StructuredBuffer<float> fixed : register(t0);
  [RootSignature("SRV(t0)")]
  float main() : SV_Target { return loose[0] + fixed[0]; }
expect:
  dxc: {id: dxc-unbound-resource, message: 'SRV .*\(RegisterSpace=0, NumDescriptors=1, BaseShaderRegister=1\)'}
