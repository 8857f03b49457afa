about: An array of ConstantBuffer takes a register for each element.
args: -T ps_6_0 -E main
validate: true
hlsl: |
  struct Light { float power; };
  ConstantBuffer<Light> lights[2] : register(b0);
  [RootSignature("CBV(b0), CBV(b1)")]
  float main() : SV_Target { return lights[1].power; }
expect:
  dxc: {id: dxc-unbound-resource, message: 'CBV .*\(RegisterSpace=0, NumDescriptors=2, BaseShaderRegister=0\)'}
