-- Gives a ticket the next place in a study, or the one it already has.
-- KEYS: the study. ARGV: ticket, allocation. The hash holds the allocation and a field a ticket.
redis.call('HSETNX', KEYS[1], 'allocation', ARGV[2])
redis.call('HSETNX', KEYS[1], ARGV[1], redis.call('HLEN', KEYS[1]))
return redis.call('HGET', KEYS[1], ARGV[1])
