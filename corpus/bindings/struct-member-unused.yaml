about: A struct's unused resource needs no entry.
args: -T ps_6_0 -E main
validate: true
hlsl: |
  struct Terrain { Buffer<float> heights; Buffer<float> slopes; };
  Terrain terrain : register(t4);
  [RootSignature("DescriptorTable(SRV(t4))")]
  float main() : SV_Target { return terrain.heights[0]; }
expect:
  dxc: accepted
