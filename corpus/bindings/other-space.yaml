about: An entry in another space does not bind the register.
args: -T ps_6_0 -E main
validate: true
hlsl: |
  StructuredBuffer<float> heights : register(t0, space2);
  [RootSignature("SRV(t0)")]
  float main() : SV_Target { return heights[0]; }
expect:
  dxc: {id: dxc-unbound-resource, message: 'SRV .*\(RegisterSpace=2, NumDescriptors=1, BaseShaderRegister=0\)'}
