about: A register clause with only a space leaves the number implicit.
args: -T ps_6_0 -E main
validate: true
hlsl: |
  Buffer<float> heights : register(space2);
  [RootSignature("DescriptorTable(SRV(t0))")]
  float main() : SV_Target { return heights[0]; }
expect:
  dxc: {id: dxc-unbound-resource, message: 'SRV .*\(RegisterSpace=2, NumDescriptors=1, BaseShaderRegister=0\)'}
