-- Gives a ticket the next place in a study, or the one it already has, or nothing once the cap is reached.
-- KEYS: the study. ARGV: ticket, allocation, cap (or 0). The hash holds the allocation and a field a ticket.
redis.call('HSETNX', KEYS[1], 'allocation', ARGV[2])
local place, cap = redis.call('HLEN', KEYS[1]), tonumber(ARGV[3])
if cap == 0 or place <= cap then redis.call('HSETNX', KEYS[1], ARGV[1], place) end
return redis.call('HGET', KEYS[1], ARGV[1])
