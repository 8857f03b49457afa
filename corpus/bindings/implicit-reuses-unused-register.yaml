about: An unused resource does not reserve its explicit register.
args: -T ps_6_0 -E main
validate: true
hlsl: |
  StructuredBuffer<float> spare : register(t0);
  StructuredBuffer<float> heights;
  [RootSignature("SRV(t1)")]
  float main() : SV_Target { return heights[0]; }
expect:
  dxc: {id: dxc-unbound-resource, message: 'SRV .*\(RegisterSpace=0, NumDescriptors=1, BaseShaderRegister=0\)'}
