about: Root descriptors can bind byte-address buffers.
validate: true
hlsl: |
  ByteAddressBuffer from : register(t0);
  RWByteAddressBuffer to : register(u0);
  [RootSignature("SRV(t0), UAV(u0)")]
  [numthreads(1, 1, 1)] void main() { to.Store(0, from.Load(0)); }
expect:
  dxc: accepted
