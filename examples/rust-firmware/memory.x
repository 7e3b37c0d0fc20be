/* embassy-nrf reaches the first 128 KiB of an nRF51's flash. The last 6 KiB of those are left out
   here, for REGION in src/main.rs. */
MEMORY
{
    FLASH : ORIGIN = 0x00000000, LENGTH = 122K
    RAM : ORIGIN = 0x20000000, LENGTH = 16K
}
