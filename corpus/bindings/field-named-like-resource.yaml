about: A field with a resource's name is not a use of the resource.
args: -T ps_6_0 -E main
validate: true
hlsl: |
  Buffer<float> heights : register(t3);
  struct Pixel { float heights : HEIGHT; };
  [RootSignature("")]
  float main(Pixel pixel) : SV_Target { return pixel.heights; }
expect:
  dxc: accepted
