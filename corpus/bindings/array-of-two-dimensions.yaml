about: An array takes the product of its dimensions.
args: -T ps_6_0 -E main
validate: true
hlsl: |
  Buffer<float> layers[2][3] : register(t0);
  [RootSignature("DescriptorTable(SRV(t0, numDescriptors=5))")]
  float main(uint i : INDEX) : SV_Target { return layers[1][i][0]; }
expect:
  dxc: {id: dxc-unbound-resource, message: 'SRV .*\(RegisterSpace=0, NumDescriptors=6, BaseShaderRegister=0\)'}
