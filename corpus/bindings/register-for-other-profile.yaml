about: A register that names another stage's profile still applies.
args: -T ps_6_0 -E main
validate: true
hlsl: |
  StructuredBuffer<float> heights : register(vs, t3);
  [RootSignature("SRV(t0)")]
  float main() : SV_Target { return heights[0]; }
expect:
  dxc: {id: dxc-unbound-resource, message: 'SRV .*\(RegisterSpace=0, NumDescriptors=1, BaseShaderRegister=3\)'}
