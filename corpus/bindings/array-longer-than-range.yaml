about: An array needs all its registers, though only its first element is used.
args: -T ps_6_0 -E main
validate: true
hlsl: |
  Buffer<float> layers[3] : register(t1);
  [RootSignature("DescriptorTable(SRV(t1, numDescriptors=2))")]
  float main() : SV_Target { return layers[0][0]; }
expect:
  dxc: {id: dxc-unbound-resource, message: 'SRV .*\(RegisterSpace=0, NumDescriptors=3, BaseShaderRegister=1\)'}
