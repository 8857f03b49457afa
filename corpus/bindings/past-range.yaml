about: A range does not bind the register after its last.
args: -T ps_6_0 -E main
validate: true
hlsl: |
  Buffer<float> heights : register(t6);
  [RootSignature("DescriptorTable(SRV(t2, numDescriptors=4))")]
  float main() : SV_Target { return heights[0]; }
expect:
  dxc: {id: dxc-unbound-resource, message: 'SRV .*\(RegisterSpace=0, NumDescriptors=1, BaseShaderRegister=6\)'}
