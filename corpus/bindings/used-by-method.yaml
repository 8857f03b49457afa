about: A use in a method counts if the method is called.
args: -T ps_6_0 -E main
validate: true
hlsl: |
  Buffer<float> heights : register(t3);
  struct Terrain { float height() { return heights[0]; } };
  [RootSignature("")]
  float main() : SV_Target {
    Terrain terrain;
    return terrain.height();
  }
expect:
  dxc: {id: dxc-unbound-resource, message: 'SRV .*\(RegisterSpace=0, NumDescriptors=1, BaseShaderRegister=3\)'}
