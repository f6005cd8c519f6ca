BEGIN TRANSACTION;
CREATE TABLE accounts (
	id TEXT NOT NULL, 
	available BIGINT NOT NULL, 
	held BIGINT NOT NULL, 
	spent BIGINT NOT NULL, 
	CONSTRAINT pk_accounts PRIMARY KEY (id), 
	CONSTRAINT ck_accounts_no_debt CHECK (available >= 0 AND held >= 0 AND spent >= 0)
);
INSERT INTO "accounts" VALUES('org-n25ntndyje91',0,0,0);
INSERT INTO "accounts" VALUES('grp-thqg41x9bmwy',0,0,0);
INSERT INTO "accounts" VALUES('usr-2ks5e1t3wjhf',1000000000,0,0);
INSERT INTO "accounts" VALUES('org-vbn9dzhy67br',180967741,0,0);
INSERT INTO "accounts" VALUES('grp-35p3hss0hj3f',99937500,0,0);
INSERT INTO "accounts" VALUES('usr-v0kxck6d7q4c',99562500,187500,250000);
INSERT INTO "accounts" VALUES('usr-fe6dsgxfpyyn',100000000,0,0);
INSERT INTO "accounts" VALUES('usr-mm4httxn43fy',0,62500,0);
INSERT INTO "accounts" VALUES('usr-dwrnxb2cn1gj',99875000,124998,2);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE alert_rules (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	metric TEXT NOT NULL, 
	comparison TEXT NOT NULL, 
	threshold DOUBLE NOT NULL, 
	for_seconds BIGINT NOT NULL, 
	severity TEXT NOT NULL, 
	matchers JSON NOT NULL, 
	group_by JSON NOT NULL, 
	enabled BOOLEAN NOT NULL, 
	CONSTRAINT pk_alert_rules PRIMARY KEY (id), 
	CONSTRAINT uq_alert_rules_name UNIQUE (name)
);
INSERT INTO "alert_rules" VALUES('rul-n8fg2164pge3','warm','card_temperature','above',60.0,0,'warning','{}','[]',1);
CREATE TABLE alerts (
	id TEXT NOT NULL, 
	rule TEXT NOT NULL, 
	severity TEXT NOT NULL, 
	labels JSON NOT NULL, 
	summary TEXT NOT NULL, 
	value DOUBLE NOT NULL, 
	state TEXT NOT NULL, 
	since BIGINT NOT NULL, 
	fired_at BIGINT, 
	resolved_at BIGINT, 
	told_at BIGINT, 
	CONSTRAINT pk_alerts PRIMARY KEY (id)
);
INSERT INTO "alerts" VALUES('alr-42ern2y0h3wt','card-failing','critical','{"card": "1", "card_id": "crd-kfqzjscyghp9", "offering": "A100", "node": "node-1", "node_id": "nod-5vccsr25xq2j", "cluster": "main", "cluster_id": "clu-zpt2fcfwkgns"}','Card 1 of node-1 is failing: It has fallen off the bus.',1.0,'firing',1807351400000,1807351400000,NULL,1807351400000);
INSERT INTO "alerts" VALUES('alr-wf3snyhm8beq','cluster-strays','warning','{"cluster": "main", "cluster_id": "clu-zpt2fcfwkgns"}','Strays is 1, above 0 (cluster main).',1.0,'pending',1807351400000,NULL,NULL,NULL);
INSERT INTO "alerts" VALUES('alr-6ce4s3rtnj0f','warm','warning','{"card": "0", "card_id": "crd-ag0qb7zhg000", "offering": "A100", "node": "node-1", "node_id": "nod-5vccsr25xq2j", "cluster": "main", "cluster_id": "clu-zpt2fcfwkgns"}','Temperature is 70 °C, above 60 °C (card 0, offering A100, node node-1, cluster main).',70.0,'firing',1807351400000,1807351400000,NULL,1807351400000);
INSERT INTO "alerts" VALUES('alr-cxy3j5mhwxv9','warm','warning','{"card": "1", "card_id": "crd-kfqzjscyghp9", "offering": "A100", "node": "node-1", "node_id": "nod-5vccsr25xq2j", "cluster": "main", "cluster_id": "clu-zpt2fcfwkgns"}','Temperature is 70 °C, above 60 °C (card 1, offering A100, node node-1, cluster main).',70.0,'firing',1807351400000,1807351400000,NULL,1807351400000);
CREATE TABLE allowances (
	id TEXT NOT NULL, 
	organization_id TEXT NOT NULL, 
	group_id TEXT, 
	target_id TEXT NOT NULL, 
	"each" BOOLEAN NOT NULL, 
	givers JSON NOT NULL, 
	amount BIGINT NOT NULL, 
	mode TEXT NOT NULL, 
	recurrence TEXT NOT NULL, 
	ends_at BIGINT, 
	number BIGINT NOT NULL, 
	due_at BIGINT, 
	note TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	CONSTRAINT pk_allowances PRIMARY KEY (id)
);
INSERT INTO "allowances" VALUES('alw-nbp0r2c9c5ad','org-vbn9dzhy67br','grp-35p3hss0hj3f','grp-35p3hss0hj3f',1,'["platform", "org-vbn9dzhy67br", "grp-35p3hss0hj3f"]',1000000,'top_up','{"every":"month","first":"2027-04-10T00:00:00","zone":"UTC"}',4073587200000,1,1809907200000,'',1807351260000);
CREATE TABLE api_keys (
	id TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	user_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	scope TEXT NOT NULL, 
	from_sign_in BOOLEAN NOT NULL, 
	created_at BIGINT NOT NULL, 
	expires_at BIGINT, 
	revoked_at BIGINT, 
	CONSTRAINT pk_api_keys PRIMARY KEY (id), 
	CONSTRAINT fk_api_keys_user_id FOREIGN KEY(user_id) REFERENCES users (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT uq_api_keys_digest UNIQUE (digest)
);
INSERT INTO "api_keys" VALUES('key-rvgktkdfp8cx','485590641763beeadaee7f5e966c9046b0ae76c111fa8372195c578a00c041ac','usr-2ks5e1t3wjhf','admin.key','full',0,1804669200000,NULL,NULL);
INSERT INTO "api_keys" VALUES('key-pghky4bjszp6','1071a33113d1d41340e7e24869ac08a51da5fb1c54505da44b53172e180c04c4','usr-v0kxck6d7q4c','','full',0,1804669200000,NULL,NULL);
INSERT INTO "api_keys" VALUES('key-zp36qvgrg90z','119e748ff2c829cea9ed5b68d37bd23fdc82f6b1dc18b3109d477efae449a305','usr-fe6dsgxfpyyn','','full',0,1807351260000,NULL,NULL);
INSERT INTO "api_keys" VALUES('key-x7j1cw0hy0er','b2a4b68daaf2b12f88863b36f27d2e4074e77126da540b9d66f78d3ccc56d5d0','usr-7wdyp3chb9wg','','full',0,1807351260000,NULL,NULL);
INSERT INTO "api_keys" VALUES('key-a58y25nkrqmx','324641ff5433f1d22e8946a818e18766728192f093019ccdf158c2e6d72c7226','usr-mm4httxn43fy','','full',0,1807351260000,NULL,NULL);
INSERT INTO "api_keys" VALUES('key-ea0rsnwxfmc5','7b8b9f5f7dacd32c7f75095c8a89c22c1c569681f278d1280c047de8f10d7bf3','usr-dwrnxb2cn1gj','','full',0,1807351400000,NULL,NULL);
INSERT INTO "api_keys" VALUES('key-b1akrts8vj3x','292313ca982b09a9f7ed2091de95595bb8e5ecdd930de859fbe6285abde01cf4','usr-v0kxck6d7q4c','','full',0,1807351400000,NULL,NULL);
CREATE TABLE arrays (
	serial BIGINT NOT NULL, 
	indexes TEXT NOT NULL, 
	parallel BIGINT NOT NULL, 
	state TEXT NOT NULL, 
	message TEXT, 
	version BIGINT NOT NULL, 
	has_room BOOLEAN NOT NULL, 
	total BIGINT NOT NULL, 
	made BIGINT NOT NULL, 
	succeeded BIGINT NOT NULL, 
	failed BIGINT NOT NULL, 
	ended_at BIGINT, 
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	owner_id TEXT NOT NULL, 
	group_id TEXT NOT NULL, 
	organization_id TEXT NOT NULL, 
	command JSON NOT NULL, 
	sealed_request BLOB NOT NULL, 
	created_at BIGINT NOT NULL, 
	CONSTRAINT pk_arrays PRIMARY KEY (id), 
	CONSTRAINT fk_arrays_owner_id FOREIGN KEY(owner_id) REFERENCES users (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT uq_arrays_serial UNIQUE (serial)
);
INSERT INTO "arrays" VALUES(128,'0-3',1,'running',NULL,2,0,4,1,0,0,NULL,'arr-1nbq6btr1t4z','array-1nbq6b','usr-v0kxck6d7q4c','grp-35p3hss0hj3f','org-vbn9dzhy67br','["sweep"]',X'B0CCE9B76229D2065D99A7FB3C2EFB5D33C7F1FD9F59063CB8187A9AFE73F77B3FF21465A3C7F240BFE47511740C5A9F9479363053C18EA2412458A1D4A37873FF3E8CE557824926C310749DEAB9085BDAB8C49D1F11D3AB44D44FB3BCA32FE3323BDF83E1E9A71E',1807351320000);
CREATE TABLE attempts (
	id TEXT NOT NULL, 
	made BIGINT NOT NULL, 
	resets_at BIGINT NOT NULL, 
	CONSTRAINT pk_attempts PRIMARY KEY (id)
);
INSERT INTO "attempts" VALUES('e8d5d4eecd1bc2c097622fb214078806d5aed8d6a12e5c1162ade9c385f5df47',1,1807354860000);
INSERT INTO "attempts" VALUES('d9d077e79616287d1b591f38164fb2789d55e7744ad67aa449d563770aad938f',1,1807354860000);
INSERT INTO "attempts" VALUES('7a53760685709c3937b393fe671fcd633f833a907510d6a69cb097d338a5a672',1,1807351860000);
INSERT INTO "attempts" VALUES('c4975d1359f80179588ed5cd23d7b91892800e2a523852d4f569c9c4b9a16b64',1,1807352160000);
INSERT INTO "attempts" VALUES('b79e03d5fe5dc75f8458a64fe79935a75edbbebc672ab7233ced8c62c0223090',1,1807354860000);
INSERT INTO "attempts" VALUES('15e6e07a2f990e4fa312495931e5c4918ef86c8a95fd6f1c851832bbe16d84e3',1,1807352160000);
CREATE TABLE audit (
	id INTEGER NOT NULL, 
	at BIGINT NOT NULL, 
	actor TEXT NOT NULL, 
	action TEXT NOT NULL, 
	target TEXT NOT NULL, 
	target_id TEXT NOT NULL, 
	organization_id TEXT, 
	group_id TEXT, 
	details JSON NOT NULL, 
	searchable TEXT NOT NULL, 
	CONSTRAINT pk_audit PRIMARY KEY (id)
);
INSERT INTO "audit" VALUES(1,1804669200000,'system','organization.create','default','org-n25ntndyje91','org-n25ntndyje91',NULL,'{}','system organization.create default org-n25ntndyje91 {}');
INSERT INTO "audit" VALUES(2,1804669200000,'system','group.create','default/default','grp-thqg41x9bmwy','org-n25ntndyje91','grp-thqg41x9bmwy','{}','system group.create default/default grp-thqg41x9bmwy {}');
INSERT INTO "audit" VALUES(3,1804669200000,'system','user.create','admin@localhost','usr-2ks5e1t3wjhf','org-n25ntndyje91','grp-thqg41x9bmwy','{"group": "default/default", "role": "admin"}','system user.create admin@localhost usr-2ks5e1t3wjhf {"group": "default/default", "role": "admin"}');
INSERT INTO "audit" VALUES(4,1804669200000,'system','key.create','admin@localhost','key-rvgktkdfp8cx','org-n25ntndyje91',NULL,'{"name": "admin.key", "scope": "full"}','system key.create admin@localhost key-rvgktkdfp8cx {"name": "admin.key", "scope": "full"}');
INSERT INTO "audit" VALUES(5,1804669200000,'system','credits.allocate','default','org-n25ntndyje91','org-n25ntndyje91',NULL,'{"amount": "1000", "giver": "platform", "note": ""}','system credits.allocate default org-n25ntndyje91 {"amount": "1000", "giver": "platform", "note": ""}');
INSERT INTO "audit" VALUES(6,1804669200000,'system','credits.allocate','default/default','grp-thqg41x9bmwy','org-n25ntndyje91','grp-thqg41x9bmwy','{"amount": "1000", "giver": "default", "note": ""}','system credits.allocate default/default grp-thqg41x9bmwy {"amount": "1000", "giver": "default", "note": ""}');
INSERT INTO "audit" VALUES(7,1804669200000,'system','credits.allocate','admin@localhost','usr-2ks5e1t3wjhf','org-n25ntndyje91','grp-thqg41x9bmwy','{"amount": "1000", "giver": "default/default", "note": ""}','system credits.allocate admin@localhost usr-2ks5e1t3wjhf {"amount": "1000", "giver": "default/default", "note": ""}');
INSERT INTO "audit" VALUES(8,1804669200000,'system','preset.create','cpu','pre-sh1ea4vtkrht',NULL,NULL,'{"name": "cpu", "tier": "cpu", "cpu_milli": null, "memory_mib": null, "default": false}','system preset.create cpu pre-sh1ea4vtkrht {"name": "cpu", "tier": "cpu", "cpu_milli": null, "memory_mib": null, "default": false}');
INSERT INTO "audit" VALUES(9,1804669200000,'system','preset.create','S','pre-9rsbt61vv0zy',NULL,NULL,'{"name": "S", "tier": "S", "cpu_milli": null, "memory_mib": null, "default": false}','system preset.create s pre-9rsbt61vv0zy {"name": "s", "tier": "s", "cpu_milli": null, "memory_mib": null, "default": false}');
INSERT INTO "audit" VALUES(10,1804669200000,'system','preset.create','M','pre-4gg40x9zhmeb',NULL,NULL,'{"name": "M", "tier": "M", "cpu_milli": null, "memory_mib": null, "default": false}','system preset.create m pre-4gg40x9zhmeb {"name": "m", "tier": "m", "cpu_milli": null, "memory_mib": null, "default": false}');
INSERT INTO "audit" VALUES(11,1804669200000,'system','preset.create','L','pre-zk1hnayyx1hw',NULL,NULL,'{"name": "L", "tier": "L", "cpu_milli": null, "memory_mib": null, "default": true}','system preset.create l pre-zk1hnayyx1hw {"name": "l", "tier": "l", "cpu_milli": null, "memory_mib": null, "default": true}');
INSERT INTO "audit" VALUES(12,1804669200000,'system','preset.create','XL','pre-kg5m7mqsxnz6',NULL,NULL,'{"name": "XL", "tier": "XL", "cpu_milli": null, "memory_mib": null, "default": false}','system preset.create xl pre-kg5m7mqsxnz6 {"name": "xl", "tier": "xl", "cpu_milli": null, "memory_mib": null, "default": false}');
INSERT INTO "audit" VALUES(13,1804669200000,'system','preset.create','exclusive','pre-p3a6k062qke4',NULL,NULL,'{"name": "exclusive", "tier": "exclusive", "cpu_milli": null, "memory_mib": null, "default": false}','system preset.create exclusive pre-p3a6k062qke4 {"name": "exclusive", "tier": "exclusive", "cpu_milli": null, "memory_mib": null, "default": false}');
INSERT INTO "audit" VALUES(14,1804669200000,'admin@localhost','cluster.create','main','clu-zpt2fcfwkgns',NULL,NULL,'{"region": "default"}','admin@localhost cluster.create main clu-zpt2fcfwkgns {"region": "default"}');
INSERT INTO "audit" VALUES(15,1804669200000,'system','cluster.join','main','clu-zpt2fcfwkgns',NULL,NULL,'{}','system cluster.join main clu-zpt2fcfwkgns {}');
INSERT INTO "audit" VALUES(16,1804669200000,'system','cluster.reachable','main','clu-zpt2fcfwkgns',NULL,NULL,'{}','system cluster.reachable main clu-zpt2fcfwkgns {}');
INSERT INTO "audit" VALUES(17,1804669200000,'system','offering.create','A100','off-4yedr1q9wk02',NULL,NULL,'{"model": "NVIDIA A100"}','system offering.create a100 off-4yedr1q9wk02 {"model": "nvidia a100"}');
INSERT INTO "audit" VALUES(18,1804669200000,'system','storage_pool.create','main','spl-w1drm01qyqr3',NULL,NULL,'{"storage_class": "standard"}','system storage_pool.create main spl-w1drm01qyqr3 {"storage_class": "standard"}');
INSERT INTO "audit" VALUES(19,1804669200000,'admin@localhost','organization.create','acme','org-vbn9dzhy67br','org-vbn9dzhy67br',NULL,'{}','admin@localhost organization.create acme org-vbn9dzhy67br {}');
INSERT INTO "audit" VALUES(20,1804669200000,'admin@localhost','group.create','acme/vision','grp-35p3hss0hj3f','org-vbn9dzhy67br','grp-35p3hss0hj3f','{}','admin@localhost group.create acme/vision grp-35p3hss0hj3f {}');
INSERT INTO "audit" VALUES(21,1804669200000,'admin@localhost','user.create','ada@acme.test','usr-v0kxck6d7q4c','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"group": "acme/vision", "role": "member"}','admin@localhost user.create ada@acme.test usr-v0kxck6d7q4c {"group": "acme/vision", "role": "member"}');
INSERT INTO "audit" VALUES(22,1804669200000,'admin@localhost','credits.allocate','acme','org-vbn9dzhy67br','org-vbn9dzhy67br',NULL,'{"amount": "100", "giver": "platform", "note": ""}','admin@localhost credits.allocate acme org-vbn9dzhy67br {"amount": "100", "giver": "platform", "note": ""}');
INSERT INTO "audit" VALUES(23,1804669200000,'admin@localhost','credits.allocate','acme/vision','grp-35p3hss0hj3f','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"amount": "100", "giver": "acme", "note": ""}','admin@localhost credits.allocate acme/vision grp-35p3hss0hj3f {"amount": "100", "giver": "acme", "note": ""}');
INSERT INTO "audit" VALUES(24,1804669200000,'admin@localhost','credits.allocate','ada@acme.test','usr-v0kxck6d7q4c','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"amount": "100", "giver": "acme/vision", "note": ""}','admin@localhost credits.allocate ada@acme.test usr-v0kxck6d7q4c {"amount": "100", "giver": "acme/vision", "note": ""}');
INSERT INTO "audit" VALUES(25,1804669200000,'admin@localhost','key.create','ada@acme.test','key-pghky4bjszp6','org-vbn9dzhy67br',NULL,'{"name": "", "scope": "full"}','admin@localhost key.create ada@acme.test key-pghky4bjszp6 {"name": "", "scope": "full"}');
INSERT INTO "audit" VALUES(26,1804669200000,'admin@localhost','offering.update','A100','off-4yedr1q9wk02',NULL,NULL,'{"region": "north", "rate": "2"}','admin@localhost offering.update a100 off-4yedr1q9wk02 {"region": "north", "rate": "2"}');
INSERT INTO "audit" VALUES(27,1804669200000,'admin@localhost','image.create','torch','img-cmbe0c0s2jkf',NULL,NULL,'{"reference": "images.example.test/torch:2"}','admin@localhost image.create torch img-cmbe0c0s2jkf {"reference": "images.example.test/torch:2"}');
INSERT INTO "audit" VALUES(28,1804669200000,'admin@localhost','registry.set','images.example.test','reg-8xh3m3rs6rjw',NULL,NULL,'{"username": "puller"}','admin@localhost registry.set images.example.test reg-8xh3m3rs6rjw {"username": "puller"}');
INSERT INTO "audit" VALUES(29,1804669200000,'admin@localhost','node_pool.create','research','npl-jxc9za3585fc',NULL,NULL,'{"name": "research", "strategy": "pack", "separate_organizations": false, "core_ratio": 1.0, "lend_unused": false}','admin@localhost node_pool.create research npl-jxc9za3585fc {"name": "research", "strategy": "pack", "separate_organizations": false, "core_ratio": 1.0, "lend_unused": false}');
INSERT INTO "audit" VALUES(30,1804669200000,'admin@localhost','node.update','node-1','nod-5vccsr25xq2j',NULL,NULL,'{"pool": "research"}','admin@localhost node.update node-1 nod-5vccsr25xq2j {"pool": "research"}');
INSERT INTO "audit" VALUES(31,1804669200000,'admin@localhost','policy.set','acme','org-vbn9dzhy67br','org-vbn9dzhy67br',NULL,'{"max_sessions": 20}','admin@localhost policy.set acme org-vbn9dzhy67br {"max_sessions": 20}');
INSERT INTO "audit" VALUES(32,1804669200000,'admin@localhost','branding.update','branding','branding',NULL,NULL,'{"name": "Campus GPUs", "color": "#8c1515"}','admin@localhost branding.update branding branding {"name": "campus gpus", "color": "#8c1515"}');
INSERT INTO "audit" VALUES(33,1804669200000,'admin@localhost','recipe.publish','acme/vision/house-notebook','grp-35p3hss0hj3f','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"version": 1}','admin@localhost recipe.publish acme/vision/house-notebook grp-35p3hss0hj3f {"version": 1}');
INSERT INTO "audit" VALUES(34,1804669200000,'admin@localhost','workspace.create','acme/vision/thesis','wsp-6mmkcqxwg0ek','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"description": "", "budget": "50", "period": "month", "time_zone": "UTC", "at_budget": "warn"}','admin@localhost workspace.create acme/vision/thesis wsp-6mmkcqxwg0ek {"description": "", "budget": "50", "period": "month", "time_zone": "utc", "at_budget": "warn"}');
INSERT INTO "audit" VALUES(35,1804669200000,'admin@localhost','billing.update_settings','platform','platform',NULL,NULL,'{"name": "Campus Computing", "payment_days": 60}','admin@localhost billing.update_settings platform platform {"name": "campus computing", "payment_days": 60}');
INSERT INTO "audit" VALUES(36,1804669200000,'admin@localhost','plan.create','team','pln-5cj9j1q27jhr',NULL,NULL,'{"name": "team", "price": "100", "currency": "EUR", "credits": "100"}','admin@localhost plan.create team pln-5cj9j1q27jhr {"name": "team", "price": "100", "currency": "eur", "credits": "100"}');
INSERT INTO "audit" VALUES(37,1804669200000,'admin@localhost','pack.create','extra','pak-6d1m80mm1h8p',NULL,NULL,'{"name": "extra", "credits": "10", "price": "12", "currency": "EUR"}','admin@localhost pack.create extra pak-6d1m80mm1h8p {"name": "extra", "credits": "10", "price": "12", "currency": "eur"}');
INSERT INTO "audit" VALUES(38,1804669200000,'admin@localhost','credits.allocate','acme','org-vbn9dzhy67br','org-vbn9dzhy67br',NULL,'{"amount": "70.967741", "giver": "platform", "note": "Plan team, 22 of 31 days (charge 1)"}','admin@localhost credits.allocate acme org-vbn9dzhy67br {"amount": "70.967741", "giver": "platform", "note": "plan team, 22 of 31 days (charge 1)"}');
INSERT INTO "audit" VALUES(39,1804669200000,'admin@localhost','subscription.set','acme','org-vbn9dzhy67br','org-vbn9dzhy67br',NULL,'{"plan": "team", "at_month_end": false}','admin@localhost subscription.set acme org-vbn9dzhy67br {"plan": "team", "at_month_end": false}');
INSERT INTO "audit" VALUES(40,1804669200000,'admin@localhost','credits.allocate','acme','org-vbn9dzhy67br','org-vbn9dzhy67br',NULL,'{"amount": "10", "giver": "platform", "note": "Credit pack extra (charge 2)"}','admin@localhost credits.allocate acme org-vbn9dzhy67br {"amount": "10", "giver": "platform", "note": "credit pack extra (charge 2)"}');
INSERT INTO "audit" VALUES(41,1804669200000,'admin@localhost','pack.buy','acme','org-vbn9dzhy67br','org-vbn9dzhy67br',NULL,'{"pack": "extra", "quantity": 1}','admin@localhost pack.buy acme org-vbn9dzhy67br {"pack": "extra", "quantity": 1}');
INSERT INTO "audit" VALUES(42,1804669200000,'ada@acme.test','session.create','finished','ses-d9s90sht3qg8','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"kind": "job", "preset": "L"}','ada@acme.test session.create finished ses-d9s90sht3qg8 {"kind": "job", "preset": "l"}');
INSERT INTO "audit" VALUES(43,1804669200000,'system','volume.create','home','vol-y7pdbwew72ns','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"size_mib": 20480, "source": null}','system volume.create home vol-y7pdbwew72ns {"size_mib": 20480, "source": null}');
INSERT INTO "audit" VALUES(44,1804672800000,'system','session.terminated','finished','ses-d9s90sht3qg8','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"reason": "completed"}','system session.terminated finished ses-d9s90sht3qg8 {"reason": "completed"}');
INSERT INTO "audit" VALUES(45,1807351200000,'system','credits.allocate','acme','org-vbn9dzhy67br','org-vbn9dzhy67br',NULL,'{"amount": "100", "giver": "platform", "note": "Plan team (charge 3)"}','system credits.allocate acme org-vbn9dzhy67br {"amount": "100", "giver": "platform", "note": "plan team (charge 3)"}');
INSERT INTO "audit" VALUES(46,1807351200000,'system','subscription.renew','acme','org-vbn9dzhy67br','org-vbn9dzhy67br',NULL,'{"plan": "team"}','system subscription.renew acme org-vbn9dzhy67br {"plan": "team"}');
INSERT INTO "audit" VALUES(47,1807351200000,'system','invoice.issue','INV-000001','INV-000001','org-vbn9dzhy67br',NULL,'{"total": "82.96 EUR"}','system invoice.issue inv-000001 inv-000001 {"total": "82.96 eur"}');
INSERT INTO "audit" VALUES(48,1807351200000,'admin@localhost','payment.record','INV-000001','INV-000001','org-vbn9dzhy67br',NULL,'{"reference": "transfer 1", "amount": "20.00 EUR"}','admin@localhost payment.record inv-000001 inv-000001 {"reference": "transfer 1", "amount": "20.00 eur"}');
INSERT INTO "audit" VALUES(49,1807351200000,'system','backup.restore','earlier','',NULL,NULL,'{"taken_at": "2027-04-10T10:00:00Z", "next_numbers": ["CN-000002"]}','backup.restore');
INSERT INTO "audit" VALUES(50,1807351260000,'system','cluster.reachable','main','clu-zpt2fcfwkgns',NULL,NULL,'{}','system cluster.reachable main clu-zpt2fcfwkgns {}');
INSERT INTO "audit" VALUES(51,1807351260000,'system','stray.find','vol-sn7783mfa4sm','vol-sn7783mfa4sm',NULL,NULL,'{"kind": "volume", "user": null}','system stray.find vol-sn7783mfa4sm vol-sn7783mfa4sm {"kind": "volume", "user": null}');
INSERT INTO "audit" VALUES(52,1807351260000,'admin@localhost','credit_note.issue','CN-000002','CN-000002','org-vbn9dzhy67br',NULL,'{"total": "-1.00 EUR"}','admin@localhost credit_note.issue cn-000002 cn-000002 {"total": "-1.00 eur"}');
INSERT INTO "audit" VALUES(53,1807351260000,'admin@localhost','user.create','bob@acme.test','usr-fe6dsgxfpyyn','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"group": "acme/vision", "role": "member"}','admin@localhost user.create bob@acme.test usr-fe6dsgxfpyyn {"group": "acme/vision", "role": "member"}');
INSERT INTO "audit" VALUES(54,1807351260000,'admin@localhost','credits.allocate','acme','org-vbn9dzhy67br','org-vbn9dzhy67br',NULL,'{"amount": "100", "giver": "platform", "note": ""}','admin@localhost credits.allocate acme org-vbn9dzhy67br {"amount": "100", "giver": "platform", "note": ""}');
INSERT INTO "audit" VALUES(55,1807351260000,'admin@localhost','credits.allocate','acme/vision','grp-35p3hss0hj3f','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"amount": "100", "giver": "acme", "note": ""}','admin@localhost credits.allocate acme/vision grp-35p3hss0hj3f {"amount": "100", "giver": "acme", "note": ""}');
INSERT INTO "audit" VALUES(56,1807351260000,'admin@localhost','credits.allocate','bob@acme.test','usr-fe6dsgxfpyyn','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"amount": "100", "giver": "acme/vision", "note": ""}','admin@localhost credits.allocate bob@acme.test usr-fe6dsgxfpyyn {"amount": "100", "giver": "acme/vision", "note": ""}');
INSERT INTO "audit" VALUES(57,1807351260000,'admin@localhost','key.create','bob@acme.test','key-zp36qvgrg90z','org-vbn9dzhy67br',NULL,'{"name": "", "scope": "full"}','admin@localhost key.create bob@acme.test key-zp36qvgrg90z {"name": "", "scope": "full"}');
INSERT INTO "audit" VALUES(58,1807351260000,'admin@localhost','role.create','auditor','rol-n7nz0pskq87q',NULL,NULL,'{"based_on": "member", "permissions": ["view"]}','admin@localhost role.create auditor rol-n7nz0pskq87q {"based_on": "member", "permissions": ["view"]}');
INSERT INTO "audit" VALUES(59,1807351260000,'admin@localhost','user.create','ci@acme.service.invalid','usr-7wdyp3chb9wg','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"group": "acme/vision", "role": "member"}','admin@localhost user.create ci@acme.service.invalid usr-7wdyp3chb9wg {"group": "acme/vision", "role": "member"}');
INSERT INTO "audit" VALUES(60,1807351260000,'admin@localhost','service_account.create','ci@acme.service.invalid','usr-7wdyp3chb9wg','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"role": "member"}','admin@localhost service_account.create ci@acme.service.invalid usr-7wdyp3chb9wg {"role": "member"}');
INSERT INTO "audit" VALUES(61,1807351260000,'admin@localhost','key.create','ci@acme.service.invalid','key-x7j1cw0hy0er','org-vbn9dzhy67br',NULL,'{"name": "", "scope": "full"}','admin@localhost key.create ci@acme.service.invalid key-x7j1cw0hy0er {"name": "", "scope": "full"}');
INSERT INTO "audit" VALUES(62,1807351260000,'admin@localhost','sign_up.configure','sign-up','sign-up',NULL,NULL,'{"mode": "group", "group": "acme/vision", "domains": []}','admin@localhost sign_up.configure sign-up sign-up {"mode": "group", "group": "acme/vision", "domains": []}');
INSERT INTO "audit" VALUES(63,1807351260000,'system','sign_up.request','newcomer@example.test','sup-0nsj1rszkp1y','org-vbn9dzhy67br','grp-35p3hss0hj3f','{}','system sign_up.request newcomer@example.test sup-0nsj1rszkp1y {}');
INSERT INTO "audit" VALUES(64,1807351260000,'ada@acme.test','ssh_key.add','ada@acme.test','ssh-s1vptx05xz1b','org-vbn9dzhy67br',NULL,'{"name": "ssh-ed25519", "fingerprint": "SHA256:kmYcvdi2GkPeWxB6XLjrZB8JHsy2Hm8luHMFp9GMvqk"}','ada@acme.test ssh_key.add ada@acme.test ssh-s1vptx05xz1b {"name": "ssh-ed25519", "fingerprint": "sha256:kmycvdi2gkpewxb6xljrzb8jhsy2hm8luhmfp9gmvqk"}');
INSERT INTO "audit" VALUES(65,1807351260000,'admin@localhost','provider.create','campus','idp-ze4mhxc4z2nn','org-vbn9dzhy67br',NULL,'{"client_id": "aliquot", "rules": [{"value": "vision", "group": "acme/vision"}], "name": "campus", "issuer": "http://127.0.0.1:41465", "organization": "acme", "client_secret": "changed"}','admin@localhost provider.create campus idp-ze4mhxc4z2nn {"client_id": "aliquot", "rules": [{"value": "vision", "group": "acme/vision"}], "name": "campus", "issuer": "http://127.0.0.1:41465", "organization": "acme", "client_secret": "changed"}');
INSERT INTO "audit" VALUES(66,1798675953909,'bob@acme.test','user.connect','bob@acme.test','usr-fe6dsgxfpyyn','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"provider": "campus", "subject": "bob"}','bob@acme.test user.connect bob@acme.test usr-fe6dsgxfpyyn {"provider": "campus", "subject": "bob"}');
INSERT INTO "audit" VALUES(67,1807351260000,'bob@acme.test','two_factor.enable','bob@acme.test','usr-fe6dsgxfpyyn','org-vbn9dzhy67br',NULL,'{}','bob@acme.test two_factor.enable bob@acme.test usr-fe6dsgxfpyyn {}');
INSERT INTO "audit" VALUES(68,1807351260000,'admin@localhost','user.create','leaver@acme.test','usr-mm4httxn43fy','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"group": "acme/vision", "role": "member"}','admin@localhost user.create leaver@acme.test usr-mm4httxn43fy {"group": "acme/vision", "role": "member"}');
INSERT INTO "audit" VALUES(69,1807351260000,'admin@localhost','credits.allocate','acme','org-vbn9dzhy67br','org-vbn9dzhy67br',NULL,'{"amount": "100", "giver": "platform", "note": ""}','admin@localhost credits.allocate acme org-vbn9dzhy67br {"amount": "100", "giver": "platform", "note": ""}');
INSERT INTO "audit" VALUES(70,1807351260000,'admin@localhost','credits.allocate','acme/vision','grp-35p3hss0hj3f','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"amount": "100", "giver": "acme", "note": ""}','admin@localhost credits.allocate acme/vision grp-35p3hss0hj3f {"amount": "100", "giver": "acme", "note": ""}');
INSERT INTO "audit" VALUES(71,1807351260000,'admin@localhost','credits.allocate','leaver@acme.test','usr-mm4httxn43fy','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"amount": "100", "giver": "acme/vision", "note": ""}','admin@localhost credits.allocate leaver@acme.test usr-mm4httxn43fy {"amount": "100", "giver": "acme/vision", "note": ""}');
INSERT INTO "audit" VALUES(72,1807351260000,'admin@localhost','key.create','leaver@acme.test','key-a58y25nkrqmx','org-vbn9dzhy67br',NULL,'{"name": "", "scope": "full"}','admin@localhost key.create leaver@acme.test key-a58y25nkrqmx {"name": "", "scope": "full"}');
INSERT INTO "audit" VALUES(73,1807351260000,'admin@localhost','allowance.create','acme/vision','alw-nbp0r2c9c5ad','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"each": true, "amount": "1", "mode": "top_up", "every": "month", "starts_at": null, "last_day": "2099-01-31", "time_zone": "UTC", "group": null, "through": true, "note": ""}','admin@localhost allowance.create acme/vision alw-nbp0r2c9c5ad {"each": true, "amount": "1", "mode": "top_up", "every": "month", "starts_at": null, "last_day": "2099-01-31", "time_zone": "utc", "group": null, "through": true, "note": ""}');
INSERT INTO "audit" VALUES(74,1807351260000,'admin@localhost','allowance.paid','acme/vision','alw-nbp0r2c9c5ad','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"number": 0, "total": "0"}','admin@localhost allowance.paid acme/vision alw-nbp0r2c9c5ad {"number": 0, "total": "0"}');
INSERT INTO "audit" VALUES(75,1807351260000,'admin@localhost','expiry.create','acme/vision','grp-35p3hss0hj3f','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"last_day": "2099-01-31"}','admin@localhost expiry.create acme/vision grp-35p3hss0hj3f {"last_day": "2099-01-31"}');
INSERT INTO "audit" VALUES(76,1807351260000,'ada@acme.test','credits.request','ada@acme.test','req-7jj777es8agx','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"amount": "5", "reason": "A deadline"}','ada@acme.test credits.request ada@acme.test req-7jj777es8agx {"amount": "5", "reason": "a deadline"}');
INSERT INTO "audit" VALUES(77,1807351260000,'leaver@acme.test','session.create','notebook-7c3fsq','ses-7c3fsq4bme4m','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"kind": "interactive", "preset": "S"}','leaver@acme.test session.create notebook-7c3fsq ses-7c3fsq4bme4m {"kind": "interactive", "preset": "s"}');
INSERT INTO "audit" VALUES(78,1807351260000,'system','volume.create','home','vol-gsme1zvf605q','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"size_mib": 20480, "source": null}','system volume.create home vol-gsme1zvf605q {"size_mib": 20480, "source": null}');
INSERT INTO "audit" VALUES(79,1807351320000,'admin@localhost','session.stop','notebook-7c3fsq','ses-7c3fsq4bme4m','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"reason": "user_removed"}','admin@localhost session.stop notebook-7c3fsq ses-7c3fsq4bme4m {"reason": "user_removed"}');
INSERT INTO "audit" VALUES(80,1807351320000,'admin@localhost','credits.reclaim','leaver@acme.test','usr-mm4httxn43fy','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"amount": "99.9375", "giver": "acme/vision", "note": "Left the group"}','admin@localhost credits.reclaim leaver@acme.test usr-mm4httxn43fy {"amount": "99.9375", "giver": "acme/vision", "note": "left the group"}');
INSERT INTO "audit" VALUES(81,1807351320000,'admin@localhost','user.remove','leaver@acme.test','usr-mm4httxn43fy','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"volumes_kept_until": "2027-05-10 10:02 UTC"}','admin@localhost user.remove leaver@acme.test usr-mm4httxn43fy {"volumes_kept_until": "2027-05-10 10:02 utc"}');
INSERT INTO "audit" VALUES(82,1807351320000,'admin@localhost','mail_server.set','mail.invalid','mail',NULL,NULL,'{"host": "mail.invalid", "port": null, "security": "starttls", "username": "gpus", "sender": "gpus@acme.test"}','admin@localhost mail_server.set mail.invalid mail {"host": "mail.invalid", "port": null, "security": "starttls", "username": "gpus", "sender": "gpus@acme.test"}');
INSERT INTO "audit" VALUES(83,1807351320000,'admin@localhost','webhook.allow_networks','platform','platform',NULL,NULL,'{"networks": ["10.1.0.0/16"]}','admin@localhost webhook.allow_networks platform platform {"networks": ["10.1.0.0/16"]}');
INSERT INTO "audit" VALUES(84,1807351320000,'ada@acme.test','webhook.create','chat','whk-g795ff0rdzrq','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"origin": "https://hook.invalid"}','ada@acme.test webhook.create chat whk-g795ff0rdzrq {"origin": "https://hook.invalid"}');
INSERT INTO "audit" VALUES(85,1807351320000,'ada@acme.test','webhook.test','chat','whk-g795ff0rdzrq','org-vbn9dzhy67br','grp-35p3hss0hj3f','{}','ada@acme.test webhook.test chat whk-g795ff0rdzrq {}');
INSERT INTO "audit" VALUES(86,1807351320000,'ada@acme.test','user.set_notifications','ada@acme.test','usr-v0kxck6d7q4c','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"mail": {"job": false}}','ada@acme.test user.set_notifications ada@acme.test usr-v0kxck6d7q4c {"mail": {"job": false}}');
INSERT INTO "audit" VALUES(87,1807351320000,'ada@acme.test','secret.set','ada@acme.test','usr-v0kxck6d7q4c','org-vbn9dzhy67br','grp-35p3hss0hj3f','{}','ada@acme.test secret.set ada@acme.test usr-v0kxck6d7q4c {}');
INSERT INTO "audit" VALUES(88,1807351320000,'ada@acme.test','volume.create','old','vol-8xc6bwjygk4z','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"size_mib": 1024, "source": null}','ada@acme.test volume.create old vol-8xc6bwjygk4z {"size_mib": 1024, "source": null}');
INSERT INTO "audit" VALUES(89,1807351320000,'ada@acme.test','volume.delete','old','vol-8xc6bwjygk4z','org-vbn9dzhy67br','grp-35p3hss0hj3f','{}','ada@acme.test volume.delete old vol-8xc6bwjygk4z {}');
INSERT INTO "audit" VALUES(90,1807351320000,'ada@acme.test','session.create','notebook','ses-qfa11veh6t0g','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"kind": "interactive", "preset": "S"}','ada@acme.test session.create notebook ses-qfa11veh6t0g {"kind": "interactive", "preset": "s"}');
INSERT INTO "audit" VALUES(91,1807351320000,'ada@acme.test','session.set_app','notebook','ses-qfa11veh6t0g','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"app": "tensorboard", "kind": "tensorboard", "port": null, "sharing": "private"}','ada@acme.test session.set_app notebook ses-qfa11veh6t0g {"app": "tensorboard", "kind": "tensorboard", "port": null, "sharing": "private"}');
INSERT INTO "audit" VALUES(92,1807351320000,'ada@acme.test','session.open','notebook','ses-qfa11veh6t0g','org-vbn9dzhy67br','grp-35p3hss0hj3f','{}','ada@acme.test session.open notebook ses-qfa11veh6t0g {}');
INSERT INTO "audit" VALUES(93,1807351320000,'ada@acme.test','session.create','first','ses-d0et7aq6y04x','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"kind": "job", "preset": "S"}','ada@acme.test session.create first ses-d0et7aq6y04x {"kind": "job", "preset": "s"}');
INSERT INTO "audit" VALUES(94,1807351320000,'ada@acme.test','session.create','second','ses-xr3kt65paz29','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"kind": "job", "preset": "S"}','ada@acme.test session.create second ses-xr3kt65paz29 {"kind": "job", "preset": "s"}');
INSERT INTO "audit" VALUES(95,1807351320000,'ada@acme.test','array.create','array-1nbq6b','arr-1nbq6btr1t4z','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"jobs": 4, "parallel": 1}','ada@acme.test array.create array-1nbq6b arr-1nbq6btr1t4z {"jobs": 4, "parallel": 1}');
INSERT INTO "audit" VALUES(96,1807351320000,'ada@acme.test','schedule.create','nightly','sch-z6s0acb9vf3y','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"cron": "0 0 * * *", "time_zone": "UTC"}','ada@acme.test schedule.create nightly sch-z6s0acb9vf3y {"cron": "0 0 * * *", "time_zone": "utc"}');
INSERT INTO "audit" VALUES(97,1807351320000,'ada@acme.test','schedule.run','nightly','sch-z6s0acb9vf3y','org-vbn9dzhy67br','grp-35p3hss0hj3f','{}','ada@acme.test schedule.run nightly sch-z6s0acb9vf3y {}');
INSERT INTO "audit" VALUES(98,1807351320000,'ada@acme.test','session.create','nightly-20270410-1002','ses-sgphcbj8hr9v','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"kind": "job", "preset": "cpu"}','ada@acme.test session.create nightly-20270410-1002 ses-sgphcbj8hr9v {"kind": "job", "preset": "cpu"}');
INSERT INTO "audit" VALUES(99,1807351320000,'ada@acme.test','endpoint.create','model','end-qtbdd4cf2rbf','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"model": "acme/model", "recipe": null}','ada@acme.test endpoint.create model end-qtbdd4cf2rbf {"model": "acme/model", "recipe": null}');
INSERT INTO "audit" VALUES(100,1807351320000,'ada@acme.test','session.create','model-1','ses-rtb526fspzxc','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"kind": "replica", "preset": "S"}','ada@acme.test session.create model-1 ses-rtb526fspzxc {"kind": "replica", "preset": "s"}');
INSERT INTO "audit" VALUES(101,1807351320000,'ada@acme.test','endpoint.create_key','model','end-qtbdd4cf2rbf','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"key": "first", "user": "ada@acme.test"}','ada@acme.test endpoint.create_key model end-qtbdd4cf2rbf {"key": "first", "user": "ada@acme.test"}');
INSERT INTO "audit" VALUES(102,1807351320000,'system','session.create','array-1nbq6b.0','ses-rmdm4pm7xxqb','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"kind": "job", "preset": "cpu"}','system session.create array-1nbq6b.0 ses-rmdm4pm7xxqb {"kind": "job", "preset": "cpu"}');
INSERT INTO "audit" VALUES(103,1807351320000,'admin@localhost','reservation.create','class','rsv-fc2syfxtbhr2','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"seats": 1, "starts_at": "2099-01-04T09:00:00", "weekly": false}','admin@localhost reservation.create class rsv-fc2syfxtbhr2 {"seats": 1, "starts_at": "2099-01-04t09:00:00", "weekly": false}');
INSERT INTO "audit" VALUES(104,1807351320000,'ada@acme.test','dashboard.create','mine','dsh-pgjz5r1g0p7n','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"shared_with": null}','ada@acme.test dashboard.create mine dsh-pgjz5r1g0p7n {"shared_with": null}');
INSERT INTO "audit" VALUES(105,1807351320000,'admin@localhost','alert_rule.create','warm','rul-n8fg2164pge3',NULL,NULL,'{"name": "warm", "metric": "card_temperature", "comparison": "above", "threshold": 60.0, "for_seconds": 0, "severity": "warning", "matchers": {}, "group_by": []}','admin@localhost alert_rule.create warm rul-n8fg2164pge3 {"name": "warm", "metric": "card_temperature", "comparison": "above", "threshold": 60.0, "for_seconds": 0, "severity": "warning", "matchers": {}, "group_by": []}');
INSERT INTO "audit" VALUES(106,1807351320000,'admin@localhost','silence.create','rule=card-hot','sil-3z0gm3b32m75',NULL,NULL,'{"until": "2027-04-10T11:02:00+00:00", "note": ""}','admin@localhost silence.create rule=card-hot sil-3z0gm3b32m75 {"until": "2027-04-10t11:02:00+00:00", "note": ""}');
INSERT INTO "audit" VALUES(107,1807351400000,'system','card.cordon','Card 1 of node-1','crd-kfqzjscyghp9',NULL,NULL,'{"fault": "It has fallen off the bus."}','system card.cordon card 1 of node-1 crd-kfqzjscyghp9 {"fault": "it has fallen off the bus."}');
INSERT INTO "audit" VALUES(108,1807351400000,'admin@localhost','user.create','grace@acme.test','usr-dwrnxb2cn1gj','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"group": "acme/vision", "role": "member"}','admin@localhost user.create grace@acme.test usr-dwrnxb2cn1gj {"group": "acme/vision", "role": "member"}');
INSERT INTO "audit" VALUES(109,1807351400000,'admin@localhost','credits.allocate','acme','org-vbn9dzhy67br','org-vbn9dzhy67br',NULL,'{"amount": "100", "giver": "platform", "note": ""}','admin@localhost credits.allocate acme org-vbn9dzhy67br {"amount": "100", "giver": "platform", "note": ""}');
INSERT INTO "audit" VALUES(110,1807351400000,'admin@localhost','credits.allocate','acme/vision','grp-35p3hss0hj3f','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"amount": "100", "giver": "acme", "note": ""}','admin@localhost credits.allocate acme/vision grp-35p3hss0hj3f {"amount": "100", "giver": "acme", "note": ""}');
INSERT INTO "audit" VALUES(111,1807351400000,'admin@localhost','credits.allocate','grace@acme.test','usr-dwrnxb2cn1gj','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"amount": "100", "giver": "acme/vision", "note": ""}','admin@localhost credits.allocate grace@acme.test usr-dwrnxb2cn1gj {"amount": "100", "giver": "acme/vision", "note": ""}');
INSERT INTO "audit" VALUES(112,1807351400000,'admin@localhost','key.create','grace@acme.test','key-ea0rsnwxfmc5','org-vbn9dzhy67br',NULL,'{"name": "", "scope": "full"}','admin@localhost key.create grace@acme.test key-ea0rsnwxfmc5 {"name": "", "scope": "full"}');
INSERT INTO "audit" VALUES(113,1807351400000,'grace@acme.test','user.set_password','grace@acme.test','usr-dwrnxb2cn1gj','org-vbn9dzhy67br',NULL,'{}','grace@acme.test user.set_password grace@acme.test usr-dwrnxb2cn1gj {}');
INSERT INTO "audit" VALUES(114,1807351400000,'grace@acme.test','secret.set','grace@acme.test','usr-dwrnxb2cn1gj','org-vbn9dzhy67br','grp-35p3hss0hj3f','{}','grace@acme.test secret.set grace@acme.test usr-dwrnxb2cn1gj {}');
INSERT INTO "audit" VALUES(115,1807351400000,'system','cluster.create','local','clu-m6d590j19c87',NULL,NULL,'{"region": "default"}','system cluster.create local clu-m6d590j19c87 {"region": "default"}');
INSERT INTO "audit" VALUES(116,1807351400000,'system','cluster.join','local','clu-m6d590j19c87',NULL,NULL,'{}','system cluster.join local clu-m6d590j19c87 {}');
INSERT INTO "audit" VALUES(117,1807351400000,'system','cluster.reachable','local','clu-m6d590j19c87',NULL,NULL,'{}','system cluster.reachable local clu-m6d590j19c87 {}');
INSERT INTO "audit" VALUES(118,1807351400000,'system','offering.create','T4','off-vzqjpxk43kc0',NULL,NULL,'{"model": "T4"}','system offering.create t4 off-vzqjpxk43kc0 {"model": "t4"}');
INSERT INTO "audit" VALUES(119,1807351400000,'system','storage_pool.create','local','spl-x902m2f2r9c6',NULL,NULL,'{"storage_class": "local"}','system storage_pool.create local spl-x902m2f2r9c6 {"storage_class": "local"}');
INSERT INTO "audit" VALUES(120,1807351400000,'grace@acme.test','volume.create','data','vol-bkq825jhc5ex','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"size_mib": 1024, "source": null}','grace@acme.test volume.create data vol-bkq825jhc5ex {"size_mib": 1024, "source": null}');
INSERT INTO "audit" VALUES(121,1807351400000,'grace@acme.test','session.create','session-4vwq3e','ses-4vwq3ezhyfhh','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"kind": "interactive", "preset": "S"}','grace@acme.test session.create session-4vwq3e ses-4vwq3ezhyfhh {"kind": "interactive", "preset": "s"}');
INSERT INTO "audit" VALUES(122,1807351400000,'grace@acme.test','session.create','job-78szpx','ses-78szpx8n55yc','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"kind": "job", "preset": "S"}','grace@acme.test session.create job-78szpx ses-78szpx8n55yc {"kind": "job", "preset": "s"}');
INSERT INTO "audit" VALUES(123,1807351400000,'system','volume.create','home','vol-9h2dr1ajf20b','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"size_mib": 20480, "source": null}','system volume.create home vol-9h2dr1ajf20b {"size_mib": 20480, "source": null}');
INSERT INTO "audit" VALUES(124,1807351400000,'grace@acme.test','session.pause','session-4vwq3e','ses-4vwq3ezhyfhh','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"reason": "requested"}','grace@acme.test session.pause session-4vwq3e ses-4vwq3ezhyfhh {"reason": "requested"}');
INSERT INTO "audit" VALUES(125,1807351400000,'system','session.paused','session-4vwq3e','ses-4vwq3ezhyfhh','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"reason": "requested"}','system session.paused session-4vwq3e ses-4vwq3ezhyfhh {"reason": "requested"}');
INSERT INTO "audit" VALUES(126,1807351400000,'admin@localhost','key.create','ada@acme.test','key-b1akrts8vj3x','org-vbn9dzhy67br',NULL,'{"name": "", "scope": "full"}','admin@localhost key.create ada@acme.test key-b1akrts8vj3x {"name": "", "scope": "full"}');
CREATE TABLE billing_settings (
	id BIGINT NOT NULL, 
	settings TEXT NOT NULL, 
	CONSTRAINT pk_billing_settings PRIMARY KEY (id)
);
INSERT INTO "billing_settings" VALUES(1,'{"seller":{"name":"Campus Computing","address":[],"tax_id":""},"taxes":[],"payment_days":60,"payment_instructions":"","suspend_after_days":null,"self_service":true,"offerings_without_plan":null}');
CREATE TABLE bookings (
	run_id TEXT NOT NULL, 
	rank BIGINT NOT NULL, 
	node_id TEXT NOT NULL, 
	cpu_milli BIGINT NOT NULL, 
	memory_mib BIGINT NOT NULL, 
	cards JSON NOT NULL, 
	vram_mib BIGINT NOT NULL, 
	cores BIGINT NOT NULL, 
	"exclusive" BOOLEAN NOT NULL, 
	spot BOOLEAN NOT NULL, 
	stray_in TEXT, 
	CONSTRAINT pk_bookings PRIMARY KEY (run_id, rank)
);
INSERT INTO "bookings" VALUES('run-x5xa2efv3gf9',0,'nod-5vccsr25xq2j',1500,6144,'["GPU-node-1-0"]',2560,625,0,0,NULL);
INSERT INTO "bookings" VALUES('run-wf4nvqbfhdyy',0,'nod-5vccsr25xq2j',1500,6144,'["GPU-node-1-0"]',2560,625,0,0,NULL);
INSERT INTO "bookings" VALUES('run-aa9jsnyvzc26',0,'nod-5vccsr25xq2j',1500,6144,'["GPU-node-1-0"]',2560,625,0,0,NULL);
INSERT INTO "bookings" VALUES('run-ft4w76pkbx7w',0,'nod-5vccsr25xq2j',2000,8192,'[]',0,0,0,0,NULL);
INSERT INTO "bookings" VALUES('run-7nymzspqmetr',0,'nod-5vccsr25xq2j',1500,6144,'["GPU-node-1-0"]',2560,625,0,0,NULL);
INSERT INTO "bookings" VALUES('run-bk6papp0vxkq',0,'nod-5vccsr25xq2j',2000,8192,'[]',0,0,0,0,NULL);
INSERT INTO "bookings" VALUES('run-e2qmy9ys2r9b',0,'nod-eaaaczba2wn0',375,1536,'["SIM-be2d8dbd-d559-5f73-b6fe-32764d7256d0"]',1024,625,0,0,NULL);
CREATE TABLE books (
	id BIGINT NOT NULL, 
	closed_until BIGINT NOT NULL, 
	chased_on BIGINT NOT NULL, 
	CONSTRAINT pk_books PRIMARY KEY (id)
);
INSERT INTO "books" VALUES(1,1806537600000,1807315200000);
CREATE TABLE branding (
	id BIGINT NOT NULL, 
	name TEXT, 
	color TEXT, 
	logo_png BLOB, 
	CONSTRAINT pk_branding PRIMARY KEY (id)
);
INSERT INTO "branding" VALUES(1,'Campus GPUs','#8c1515',NULL);
CREATE TABLE changes (
	position BIGINT NOT NULL, 
	kind TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	cluster_id TEXT, 
	CONSTRAINT pk_changes PRIMARY KEY (position)
);
INSERT INTO "changes" VALUES(1,'audit','',NULL);
INSERT INTO "changes" VALUES(2,'wallet','org-n25ntndyje91',NULL);
INSERT INTO "changes" VALUES(3,'wallet','grp-thqg41x9bmwy',NULL);
INSERT INTO "changes" VALUES(4,'wallet','usr-2ks5e1t3wjhf',NULL);
INSERT INTO "changes" VALUES(5,'audit','',NULL);
INSERT INTO "changes" VALUES(6,'audit','',NULL);
INSERT INTO "changes" VALUES(7,'cluster','clu-zpt2fcfwkgns',NULL);
INSERT INTO "changes" VALUES(8,'rules','',NULL);
INSERT INTO "changes" VALUES(9,'node','nod-5vccsr25xq2j',NULL);
INSERT INTO "changes" VALUES(10,'audit','',NULL);
INSERT INTO "changes" VALUES(11,'audit','',NULL);
INSERT INTO "changes" VALUES(12,'audit','',NULL);
INSERT INTO "changes" VALUES(13,'wallet','org-vbn9dzhy67br',NULL);
INSERT INTO "changes" VALUES(14,'wallet','grp-35p3hss0hj3f',NULL);
INSERT INTO "changes" VALUES(15,'wallet','usr-v0kxck6d7q4c',NULL);
INSERT INTO "changes" VALUES(16,'audit','',NULL);
INSERT INTO "changes" VALUES(17,'rules','',NULL);
INSERT INTO "changes" VALUES(18,'audit','',NULL);
INSERT INTO "changes" VALUES(19,'audit','',NULL);
INSERT INTO "changes" VALUES(20,'audit','',NULL);
INSERT INTO "changes" VALUES(21,'rules','',NULL);
INSERT INTO "changes" VALUES(22,'node','nod-5vccsr25xq2j',NULL);
INSERT INTO "changes" VALUES(23,'rules','',NULL);
INSERT INTO "changes" VALUES(24,'audit','',NULL);
INSERT INTO "changes" VALUES(25,'audit','',NULL);
INSERT INTO "changes" VALUES(26,'audit','',NULL);
INSERT INTO "changes" VALUES(27,'rules','',NULL);
INSERT INTO "changes" VALUES(28,'audit','',NULL);
INSERT INTO "changes" VALUES(29,'audit','',NULL);
INSERT INTO "changes" VALUES(30,'wallet','org-vbn9dzhy67br',NULL);
INSERT INTO "changes" VALUES(31,'rules','',NULL);
INSERT INTO "changes" VALUES(32,'wallet','org-vbn9dzhy67br',NULL);
INSERT INTO "changes" VALUES(33,'session','ses-d9s90sht3qg8',NULL);
INSERT INTO "changes" VALUES(34,'volume','vol-y7pdbwew72ns','clu-zpt2fcfwkgns');
INSERT INTO "changes" VALUES(35,'rules','usr-v0kxck6d7q4c',NULL);
INSERT INTO "changes" VALUES(36,'wallet','usr-v0kxck6d7q4c',NULL);
INSERT INTO "changes" VALUES(37,'run','run-h9a09xg9xaxj','clu-zpt2fcfwkgns');
INSERT INTO "changes" VALUES(38,'session','ses-d9s90sht3qg8','clu-zpt2fcfwkgns');
INSERT INTO "changes" VALUES(39,'rules','usr-v0kxck6d7q4c',NULL);
INSERT INTO "changes" VALUES(40,'session','ses-d9s90sht3qg8','clu-zpt2fcfwkgns');
INSERT INTO "changes" VALUES(41,'usage','clu-zpt2fcfwkgns',NULL);
INSERT INTO "changes" VALUES(42,'wallet','usr-v0kxck6d7q4c',NULL);
INSERT INTO "changes" VALUES(43,'wallet','usr-v0kxck6d7q4c',NULL);
INSERT INTO "changes" VALUES(44,'session','ses-d9s90sht3qg8','clu-zpt2fcfwkgns');
INSERT INTO "changes" VALUES(45,'outbox','ntc-2ngtzr7yrn83',NULL);
INSERT INTO "changes" VALUES(46,'inbox','usr-v0kxck6d7q4c',NULL);
INSERT INTO "changes" VALUES(47,'run','run-h9a09xg9xaxj','clu-zpt2fcfwkgns');
INSERT INTO "changes" VALUES(48,'rules','',NULL);
INSERT INTO "changes" VALUES(49,'wallet','org-vbn9dzhy67br',NULL);
INSERT INTO "changes" VALUES(50,'audit','',NULL);
INSERT INTO "changes" VALUES(51,'outbox','ntc-ssw7ck73h15a',NULL);
INSERT INTO "changes" VALUES(52,'inbox','usr-2ks5e1t3wjhf',NULL);
INSERT INTO "changes" VALUES(53,'audit','',NULL);
INSERT INTO "changes" VALUES(54,'audit','',NULL);
INSERT INTO "changes" VALUES(55,'cluster','clu-zpt2fcfwkgns',NULL);
INSERT INTO "changes" VALUES(56,'audit','',NULL);
INSERT INTO "changes" VALUES(57,'outbox','ntc-a25r6rqn8c6w',NULL);
INSERT INTO "changes" VALUES(58,'inbox','usr-2ks5e1t3wjhf',NULL);
INSERT INTO "changes" VALUES(59,'audit','',NULL);
INSERT INTO "changes" VALUES(60,'wallet','org-vbn9dzhy67br',NULL);
INSERT INTO "changes" VALUES(61,'wallet','grp-35p3hss0hj3f',NULL);
INSERT INTO "changes" VALUES(62,'wallet','usr-fe6dsgxfpyyn',NULL);
INSERT INTO "changes" VALUES(63,'audit','',NULL);
INSERT INTO "changes" VALUES(64,'audit','',NULL);
INSERT INTO "changes" VALUES(65,'audit','',NULL);
INSERT INTO "changes" VALUES(66,'audit','',NULL);
INSERT INTO "changes" VALUES(67,'audit','',NULL);
INSERT INTO "changes" VALUES(68,'audit','',NULL);
INSERT INTO "changes" VALUES(69,'outbox','ntc-m83vez1934ph',NULL);
INSERT INTO "changes" VALUES(70,'inbox','usr-2ks5e1t3wjhf',NULL);
INSERT INTO "changes" VALUES(71,'access','usr-v0kxck6d7q4c',NULL);
INSERT INTO "changes" VALUES(72,'audit','',NULL);
INSERT INTO "changes" VALUES(73,'audit','',NULL);
INSERT INTO "changes" VALUES(74,'audit','',NULL);
INSERT INTO "changes" VALUES(75,'outbox','ntc-95240w4hq6br',NULL);
INSERT INTO "changes" VALUES(76,'inbox','usr-fe6dsgxfpyyn',NULL);
INSERT INTO "changes" VALUES(77,'audit','',NULL);
INSERT INTO "changes" VALUES(78,'wallet','org-vbn9dzhy67br',NULL);
INSERT INTO "changes" VALUES(79,'wallet','grp-35p3hss0hj3f',NULL);
INSERT INTO "changes" VALUES(80,'wallet','usr-mm4httxn43fy',NULL);
INSERT INTO "changes" VALUES(81,'audit','',NULL);
INSERT INTO "changes" VALUES(82,'audit','',NULL);
INSERT INTO "changes" VALUES(83,'audit','',NULL);
INSERT INTO "changes" VALUES(84,'wallet','usr-v0kxck6d7q4c',NULL);
INSERT INTO "changes" VALUES(85,'outbox','ntc-ktst6jewsc63',NULL);
INSERT INTO "changes" VALUES(86,'inbox','usr-2ks5e1t3wjhf',NULL);
INSERT INTO "changes" VALUES(87,'session','ses-7c3fsq4bme4m',NULL);
INSERT INTO "changes" VALUES(88,'volume','vol-gsme1zvf605q','clu-zpt2fcfwkgns');
INSERT INTO "changes" VALUES(89,'rules','usr-mm4httxn43fy',NULL);
INSERT INTO "changes" VALUES(90,'wallet','usr-mm4httxn43fy',NULL);
INSERT INTO "changes" VALUES(91,'run','run-x5xa2efv3gf9','clu-zpt2fcfwkgns');
INSERT INTO "changes" VALUES(92,'session','ses-7c3fsq4bme4m','clu-zpt2fcfwkgns');
INSERT INTO "changes" VALUES(93,'rules','usr-mm4httxn43fy',NULL);
INSERT INTO "changes" VALUES(94,'session','ses-7c3fsq4bme4m','clu-zpt2fcfwkgns');
INSERT INTO "changes" VALUES(95,'usage','clu-zpt2fcfwkgns',NULL);
INSERT INTO "changes" VALUES(96,'audit','',NULL);
INSERT INTO "changes" VALUES(97,'run','run-x5xa2efv3gf9','clu-zpt2fcfwkgns');
INSERT INTO "changes" VALUES(98,'session','ses-7c3fsq4bme4m','clu-zpt2fcfwkgns');
INSERT INTO "changes" VALUES(99,'wallet','usr-mm4httxn43fy',NULL);
INSERT INTO "changes" VALUES(100,'wallet','grp-35p3hss0hj3f',NULL);
INSERT INTO "changes" VALUES(101,'access','usr-mm4httxn43fy',NULL);
INSERT INTO "changes" VALUES(102,'rules','usr-mm4httxn43fy',NULL);
INSERT INTO "changes" VALUES(103,'outbox','mail',NULL);
INSERT INTO "changes" VALUES(104,'audit','',NULL);
INSERT INTO "changes" VALUES(105,'audit','',NULL);
INSERT INTO "changes" VALUES(106,'audit','',NULL);
INSERT INTO "changes" VALUES(107,'outbox','msg-pq0qjanv62nw',NULL);
INSERT INTO "changes" VALUES(108,'audit','',NULL);
INSERT INTO "changes" VALUES(109,'audit','',NULL);
INSERT INTO "changes" VALUES(110,'volume','vol-8xc6bwjygk4z','clu-zpt2fcfwkgns');
INSERT INTO "changes" VALUES(111,'rules','usr-v0kxck6d7q4c',NULL);
INSERT INTO "changes" VALUES(112,'volume','vol-8xc6bwjygk4z','clu-zpt2fcfwkgns');
INSERT INTO "changes" VALUES(113,'rules','usr-v0kxck6d7q4c',NULL);
INSERT INTO "changes" VALUES(114,'session','ses-qfa11veh6t0g',NULL);
INSERT INTO "changes" VALUES(115,'wallet','usr-v0kxck6d7q4c',NULL);
INSERT INTO "changes" VALUES(116,'run','run-wf4nvqbfhdyy','clu-zpt2fcfwkgns');
INSERT INTO "changes" VALUES(117,'session','ses-qfa11veh6t0g','clu-zpt2fcfwkgns');
INSERT INTO "changes" VALUES(118,'rules','usr-v0kxck6d7q4c',NULL);
INSERT INTO "changes" VALUES(119,'session','ses-qfa11veh6t0g','clu-zpt2fcfwkgns');
INSERT INTO "changes" VALUES(120,'session','ses-qfa11veh6t0g','clu-zpt2fcfwkgns');
INSERT INTO "changes" VALUES(121,'session','ses-qfa11veh6t0g','clu-zpt2fcfwkgns');
INSERT INTO "changes" VALUES(122,'session','ses-d0et7aq6y04x',NULL);
INSERT INTO "changes" VALUES(123,'wallet','usr-v0kxck6d7q4c',NULL);
INSERT INTO "changes" VALUES(124,'run','run-aa9jsnyvzc26','clu-zpt2fcfwkgns');
INSERT INTO "changes" VALUES(125,'session','ses-d0et7aq6y04x','clu-zpt2fcfwkgns');
INSERT INTO "changes" VALUES(126,'session','ses-d0et7aq6y04x','clu-zpt2fcfwkgns');
INSERT INTO "changes" VALUES(127,'session','ses-xr3kt65paz29',NULL);
INSERT INTO "changes" VALUES(128,'job','arr-1nbq6btr1t4z',NULL);
INSERT INTO "changes" VALUES(129,'job','sch-z6s0acb9vf3y',NULL);
INSERT INTO "changes" VALUES(130,'audit','',NULL);
INSERT INTO "changes" VALUES(131,'session','ses-sgphcbj8hr9v',NULL);
INSERT INTO "changes" VALUES(132,'endpoint','end-qtbdd4cf2rbf','clu-zpt2fcfwkgns');
INSERT INTO "changes" VALUES(133,'session','ses-rtb526fspzxc',NULL);
INSERT INTO "changes" VALUES(134,'endpoint','end-qtbdd4cf2rbf',NULL);
INSERT INTO "changes" VALUES(135,'session','ses-rmdm4pm7xxqb',NULL);
INSERT INTO "changes" VALUES(136,'job','arr-1nbq6btr1t4z',NULL);
INSERT INTO "changes" VALUES(137,'run','run-ft4w76pkbx7w','clu-zpt2fcfwkgns');
INSERT INTO "changes" VALUES(138,'session','ses-sgphcbj8hr9v','clu-zpt2fcfwkgns');
INSERT INTO "changes" VALUES(139,'wallet','usr-v0kxck6d7q4c',NULL);
INSERT INTO "changes" VALUES(140,'run','run-7nymzspqmetr','clu-zpt2fcfwkgns');
INSERT INTO "changes" VALUES(141,'session','ses-rtb526fspzxc','clu-zpt2fcfwkgns');
INSERT INTO "changes" VALUES(142,'endpoint','end-qtbdd4cf2rbf','clu-zpt2fcfwkgns');
INSERT INTO "changes" VALUES(143,'run','run-bk6papp0vxkq','clu-zpt2fcfwkgns');
INSERT INTO "changes" VALUES(144,'session','ses-rmdm4pm7xxqb','clu-zpt2fcfwkgns');
INSERT INTO "changes" VALUES(145,'session','ses-rtb526fspzxc','clu-zpt2fcfwkgns');
INSERT INTO "changes" VALUES(146,'endpoint','end-qtbdd4cf2rbf','clu-zpt2fcfwkgns');
INSERT INTO "changes" VALUES(147,'session','ses-rmdm4pm7xxqb','clu-zpt2fcfwkgns');
INSERT INTO "changes" VALUES(148,'session','ses-sgphcbj8hr9v','clu-zpt2fcfwkgns');
INSERT INTO "changes" VALUES(149,'endpoint','end-qtbdd4cf2rbf',NULL);
INSERT INTO "changes" VALUES(150,'endpoint','end-qtbdd4cf2rbf',NULL);
INSERT INTO "changes" VALUES(151,'endpoint','end-qtbdd4cf2rbf',NULL);
INSERT INTO "changes" VALUES(152,'endpoint','end-qtbdd4cf2rbf',NULL);
INSERT INTO "changes" VALUES(153,'endpoint','end-qtbdd4cf2rbf',NULL);
INSERT INTO "changes" VALUES(154,'audit','',NULL);
INSERT INTO "changes" VALUES(155,'audit','',NULL);
INSERT INTO "changes" VALUES(156,'alert','',NULL);
INSERT INTO "changes" VALUES(157,'alert','',NULL);
INSERT INTO "changes" VALUES(158,'node','nod-5vccsr25xq2j',NULL);
INSERT INTO "changes" VALUES(159,'usage','clu-zpt2fcfwkgns',NULL);
INSERT INTO "changes" VALUES(160,'usage','clu-zpt2fcfwkgns',NULL);
INSERT INTO "changes" VALUES(161,'usage','clu-zpt2fcfwkgns',NULL);
INSERT INTO "changes" VALUES(162,'usage','clu-zpt2fcfwkgns',NULL);
INSERT INTO "changes" VALUES(163,'usage','clu-zpt2fcfwkgns',NULL);
INSERT INTO "changes" VALUES(164,'usage','clu-zpt2fcfwkgns',NULL);
INSERT INTO "changes" VALUES(165,'usage','clu-zpt2fcfwkgns',NULL);
INSERT INTO "changes" VALUES(166,'usage','clu-zpt2fcfwkgns',NULL);
INSERT INTO "changes" VALUES(167,'audit','',NULL);
INSERT INTO "changes" VALUES(168,'alert','',NULL);
INSERT INTO "changes" VALUES(169,'outbox','ntc-sdqrajn59dvb',NULL);
INSERT INTO "changes" VALUES(170,'inbox','usr-2ks5e1t3wjhf',NULL);
INSERT INTO "changes" VALUES(171,'outbox','ntc-w9p11tan4n4v',NULL);
INSERT INTO "changes" VALUES(172,'outbox','ntc-v5c4vxbr3jnk',NULL);
INSERT INTO "changes" VALUES(173,'inbox','usr-mm4httxn43fy',NULL);
INSERT INTO "changes" VALUES(174,'audit','',NULL);
INSERT INTO "changes" VALUES(175,'wallet','org-vbn9dzhy67br',NULL);
INSERT INTO "changes" VALUES(176,'wallet','grp-35p3hss0hj3f',NULL);
INSERT INTO "changes" VALUES(177,'wallet','usr-dwrnxb2cn1gj',NULL);
INSERT INTO "changes" VALUES(178,'outbox','msg-3qw5cjnd0ppm',NULL);
INSERT INTO "changes" VALUES(179,'audit','',NULL);
INSERT INTO "changes" VALUES(180,'audit','',NULL);
INSERT INTO "changes" VALUES(181,'audit','',NULL);
INSERT INTO "changes" VALUES(182,'audit','',NULL);
INSERT INTO "changes" VALUES(183,'audit','',NULL);
INSERT INTO "changes" VALUES(184,'cluster','clu-m6d590j19c87',NULL);
INSERT INTO "changes" VALUES(185,'rules','',NULL);
INSERT INTO "changes" VALUES(186,'node','nod-eaaaczba2wn0',NULL);
INSERT INTO "changes" VALUES(187,'volume','vol-bkq825jhc5ex','clu-m6d590j19c87');
INSERT INTO "changes" VALUES(188,'rules','usr-dwrnxb2cn1gj',NULL);
INSERT INTO "changes" VALUES(189,'rules','usr-dwrnxb2cn1gj',NULL);
INSERT INTO "changes" VALUES(190,'session','ses-4vwq3ezhyfhh',NULL);
INSERT INTO "changes" VALUES(191,'session','ses-78szpx8n55yc',NULL);
INSERT INTO "changes" VALUES(192,'volume','vol-9h2dr1ajf20b','clu-m6d590j19c87');
INSERT INTO "changes" VALUES(193,'rules','usr-dwrnxb2cn1gj',NULL);
INSERT INTO "changes" VALUES(194,'wallet','usr-dwrnxb2cn1gj',NULL);
INSERT INTO "changes" VALUES(195,'run','run-hrs9xs78ks3v','clu-m6d590j19c87');
INSERT INTO "changes" VALUES(196,'session','ses-4vwq3ezhyfhh','clu-m6d590j19c87');
INSERT INTO "changes" VALUES(197,'run','run-e2qmy9ys2r9b','clu-m6d590j19c87');
INSERT INTO "changes" VALUES(198,'session','ses-78szpx8n55yc','clu-m6d590j19c87');
INSERT INTO "changes" VALUES(199,'rules','usr-dwrnxb2cn1gj',NULL);
INSERT INTO "changes" VALUES(200,'session','ses-78szpx8n55yc','clu-m6d590j19c87');
INSERT INTO "changes" VALUES(201,'audit','',NULL);
INSERT INTO "changes" VALUES(202,'run','run-hrs9xs78ks3v','clu-m6d590j19c87');
INSERT INTO "changes" VALUES(203,'session','ses-4vwq3ezhyfhh','clu-m6d590j19c87');
INSERT INTO "changes" VALUES(204,'usage','clu-m6d590j19c87',NULL);
INSERT INTO "changes" VALUES(205,'wallet','usr-dwrnxb2cn1gj',NULL);
INSERT INTO "changes" VALUES(206,'session','ses-4vwq3ezhyfhh','clu-m6d590j19c87');
INSERT INTO "changes" VALUES(207,'run','run-hrs9xs78ks3v','clu-m6d590j19c87');
INSERT INTO "changes" VALUES(208,'audit','',NULL);
CREATE TABLE charges (
	id INTEGER NOT NULL, 
	organization_id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	description TEXT NOT NULL, 
	since BIGINT NOT NULL, 
	until BIGINT NOT NULL, 
	currency TEXT NOT NULL, 
	amount BIGINT NOT NULL, 
	credits BIGINT NOT NULL, 
	invoice TEXT, 
	CONSTRAINT pk_charges PRIMARY KEY (id), 
	CONSTRAINT fk_charges_invoice FOREIGN KEY(invoice) REFERENCES invoices (number) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT fk_charges_organization_id FOREIGN KEY(organization_id) REFERENCES organizations (id) DEFERRABLE INITIALLY DEFERRED
);
INSERT INTO "charges" VALUES(1,'org-vbn9dzhy67br','plan','Plan team, 22 of 31 days',1804636800000,1806537600000,'EUR',7096,70967741,'INV-000001');
INSERT INTO "charges" VALUES(2,'org-vbn9dzhy67br','pack','Credit pack extra',1804636800000,1804723200000,'EUR',1200,10000000,'INV-000001');
INSERT INTO "charges" VALUES(3,'org-vbn9dzhy67br','plan','Plan team',1806537600000,1809129600000,'EUR',10000,100000000,NULL);
CREATE TABLE cluster_contacts (
	cluster_id TEXT NOT NULL, 
	stream TEXT NOT NULL, 
	sequence BIGINT NOT NULL, 
	seen_at BIGINT NOT NULL, 
	measured_at BIGINT NOT NULL, 
	CONSTRAINT pk_cluster_contacts PRIMARY KEY (cluster_id), 
	CONSTRAINT fk_cluster_contacts_cluster_id FOREIGN KEY(cluster_id) REFERENCES clusters (id) DEFERRABLE INITIALLY DEFERRED
);
INSERT INTO "cluster_contacts" VALUES('clu-zpt2fcfwkgns','stream-1',22,1807351400000,1807351400000);
INSERT INTO "cluster_contacts" VALUES('clu-m6d590j19c87','fbcdb18d45b165ff',6,1807351400000,1807351400000);
CREATE TABLE clusters (
	region TEXT NOT NULL, 
	join_digest TEXT, 
	join_expires_at BIGINT, 
	operator_digest TEXT, 
	gateway_digest TEXT, 
	facts TEXT, 
	gateway TEXT, 
	gateway_seen_at BIGINT, 
	reachable BOOLEAN NOT NULL, 
	created_at BIGINT NOT NULL, 
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	CONSTRAINT pk_clusters PRIMARY KEY (id), 
	CONSTRAINT uq_clusters_name UNIQUE (name)
);
INSERT INTO "clusters" VALUES('default','7a196bb86067de1126262b9bf04d8750571e9d02c59335a697c6f488dfaab8c7',NULL,'972dfd0743415ab6fe2491f0225b64681ac87a9afc3a925a913dd2eb12aac430','5800bbec9f83e796da11b0024d0bdaedeb0ca70ab31c3c0787e024c8e82fd867','{"runtime":"kubernetes","enforcement":"hami","admins_only":false,"runs_images":true,"storage_classes":["standard"],"one_node_classes":[]}','{"url":"http://localhost:8701","session_domain":null,"session_ports":[8800,8809],"ssh_port":null,"ssh_host":null,"ca":null}',1807351320000,1,1804669200000,'clu-zpt2fcfwkgns','main');
INSERT INTO "clusters" VALUES('default','3cdb1cb47a4f4ab9974a1dfea9226d1b9cbade2a684a36b07ce1d4694ef62e03',NULL,'ae1f00cdd96033907623772fd11e535106030f9a5ab3684b736913a5c5709290','7392fdb370a57d254b36849e8bc886570c05184d41ee88366288155ab70ca456','{"runtime":"process","enforcement":"none","admins_only":false,"runs_images":false,"storage_classes":["local"],"one_node_classes":[]}',NULL,NULL,1,1807351400000,'clu-m6d590j19c87','local');
CREATE TABLE credit_requests (
	id TEXT NOT NULL, 
	organization_id TEXT NOT NULL, 
	requester_id TEXT NOT NULL, 
	target_id TEXT NOT NULL, 
	giver_id TEXT NOT NULL, 
	amount BIGINT NOT NULL, 
	reason TEXT NOT NULL, 
	state TEXT NOT NULL, 
	granted BIGINT, 
	answer TEXT NOT NULL, 
	decided_by TEXT, 
	created_at BIGINT NOT NULL, 
	decided_at BIGINT, 
	CONSTRAINT pk_credit_requests PRIMARY KEY (id), 
	CONSTRAINT fk_credit_requests_requester_id FOREIGN KEY(requester_id) REFERENCES users (id) DEFERRABLE INITIALLY DEFERRED
);
INSERT INTO "credit_requests" VALUES('req-7jj777es8agx','org-vbn9dzhy67br','usr-v0kxck6d7q4c','usr-v0kxck6d7q4c','grp-35p3hss0hj3f',5000000,'A deadline','pending',NULL,'',NULL,1807351260000,NULL);
CREATE TABLE customers (
	id TEXT NOT NULL, 
	buyer TEXT NOT NULL, 
	taxes JSON, 
	tax_note TEXT NOT NULL, 
	self_service BOOLEAN, 
	currency TEXT, 
	plan_id TEXT, 
	next_plan_id TEXT, 
	renews_at BIGINT, 
	month_price BIGINT, 
	month_credits BIGINT, 
	suspension TEXT, 
	suspended_for_debt BOOLEAN NOT NULL, 
	pardoned_at BIGINT NOT NULL, 
	CONSTRAINT pk_customers PRIMARY KEY (id), 
	CONSTRAINT fk_customers_id FOREIGN KEY(id) REFERENCES organizations (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT fk_customers_next_plan_id FOREIGN KEY(next_plan_id) REFERENCES plans (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT fk_customers_plan_id FOREIGN KEY(plan_id) REFERENCES plans (id) DEFERRABLE INITIALLY DEFERRED
);
INSERT INTO "customers" VALUES('org-vbn9dzhy67br','{"name":"","address":[],"tax_id":""}',NULL,'',NULL,'EUR','pln-5cj9j1q27jhr','pln-5cj9j1q27jhr',1809129600000,10000,100000000,NULL,0,0);
CREATE TABLE dashboards (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	owner_id TEXT NOT NULL, 
	audience TEXT, 
	layout TEXT NOT NULL, 
	version BIGINT NOT NULL, 
	updated_at BIGINT NOT NULL, 
	CONSTRAINT pk_dashboards PRIMARY KEY (id), 
	CONSTRAINT fk_dashboards_owner_id FOREIGN KEY(owner_id) REFERENCES users (id) DEFERRABLE INITIALLY DEFERRED
);
INSERT INTO "dashboards" VALUES('dsh-pgjz5r1g0p7n','mine','usr-v0kxck6d7q4c',NULL,'{"widgets":[]}',1,1807351320000);
CREATE TABLE dependencies (
	waiter_id TEXT NOT NULL, 
	awaited_id TEXT NOT NULL, 
	must_succeed BOOLEAN NOT NULL, 
	CONSTRAINT pk_dependencies PRIMARY KEY (waiter_id, awaited_id)
);
INSERT INTO "dependencies" VALUES('ses-xr3kt65paz29','ses-d0et7aq6y04x',1);
CREATE TABLE device_requests (
	code TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	name TEXT NOT NULL, 
	address TEXT NOT NULL, 
	expires_at BIGINT NOT NULL, 
	approved_by TEXT, 
	CONSTRAINT pk_device_requests PRIMARY KEY (code), 
	CONSTRAINT fk_device_requests_approved_by FOREIGN KEY(approved_by) REFERENCES users (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT uq_device_requests_digest UNIQUE (digest)
);
INSERT INTO "device_requests" VALUES('WBKLWJFB','f2f15632dfe13142aaead162dc64142cc9f1a24dd4eb1e3c66aa7020e708d522','a laptop','127.0.0.1',1807351860000,NULL);
CREATE TABLE endpoint_key_use (
	key_id TEXT NOT NULL, 
	day BIGINT NOT NULL, 
	requests BIGINT NOT NULL, 
	prompt_tokens BIGINT NOT NULL, 
	cached_tokens BIGINT NOT NULL, 
	completion_tokens BIGINT NOT NULL, 
	CONSTRAINT pk_endpoint_key_use PRIMARY KEY (key_id, day), 
	CONSTRAINT fk_endpoint_key_use_key_id FOREIGN KEY(key_id) REFERENCES endpoint_keys (id) DEFERRABLE INITIALLY DEFERRED
);
INSERT INTO "endpoint_key_use" VALUES('eky-nvy01n93ap8n',1807315200000,1,0,0,0);
CREATE TABLE endpoint_keys (
	id TEXT NOT NULL, 
	endpoint_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	user_id TEXT NOT NULL, 
	tenant TEXT NOT NULL, 
	requests_per_minute BIGINT, 
	tokens_per_minute BIGINT, 
	created_at BIGINT NOT NULL, 
	expires_at BIGINT, 
	revoked_at BIGINT, 
	CONSTRAINT pk_endpoint_keys PRIMARY KEY (id), 
	CONSTRAINT fk_endpoint_keys_endpoint_id FOREIGN KEY(endpoint_id) REFERENCES endpoints (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT fk_endpoint_keys_user_id FOREIGN KEY(user_id) REFERENCES users (id) DEFERRABLE INITIALLY DEFERRED
);
INSERT INTO "endpoint_keys" VALUES('eky-nvy01n93ap8n','end-qtbdd4cf2rbf','first','c069e2fd28662f0dd168ee2b845daa7df6b4b78599eff8078623c00fcd6c24da','usr-v0kxck6d7q4c','grp-35p3hss0hj3f',NULL,NULL,1807351320000,NULL,NULL);
CREATE TABLE endpoint_replicas (
	id TEXT NOT NULL, 
	endpoint_id TEXT NOT NULL, 
	number BIGINT NOT NULL, 
	role TEXT NOT NULL, 
	revision BIGINT NOT NULL, 
	model TEXT NOT NULL, 
	engine TEXT NOT NULL, 
	store_run_id TEXT, 
	ready_run_id TEXT, 
	ready_since BIGINT, 
	unready_since BIGINT, 
	draining_since BIGINT, 
	CONSTRAINT pk_endpoint_replicas PRIMARY KEY (id), 
	CONSTRAINT fk_endpoint_replicas_endpoint_id FOREIGN KEY(endpoint_id) REFERENCES endpoints (id) DEFERRABLE INITIALLY DEFERRED
);
INSERT INTO "endpoint_replicas" VALUES('ses-rtb526fspzxc','end-qtbdd4cf2rbf',1,'decode',1,'acme/model','{"ready_path":"/v1/models","cache_salt":true,"handoff":null,"store":null,"store_memory_mib":2048}',NULL,'run-7nymzspqmetr',1807351320000,NULL,NULL);
CREATE TABLE endpoints (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	owner_id TEXT NOT NULL, 
	group_id TEXT NOT NULL, 
	organization_id TEXT NOT NULL, 
	cluster_id TEXT NOT NULL, 
	want TEXT NOT NULL, 
	live BOOLEAN NOT NULL, 
	scaling TEXT NOT NULL, 
	sealed_plan BLOB NOT NULL, 
	sealed_proven_plan BLOB, 
	revisions BIGINT NOT NULL, 
	replicas_made BIGINT NOT NULL, 
	wanted BIGINT NOT NULL, 
	wanted_at BIGINT NOT NULL, 
	most_needed BIGINT NOT NULL, 
	used_at BIGINT NOT NULL, 
	failures BIGINT NOT NULL, 
	retry_at BIGINT NOT NULL, 
	roomless_since BIGINT, 
	trouble TEXT, 
	failed_session_id TEXT, 
	refusal TEXT, 
	totals JSON NOT NULL, 
	created_at BIGINT NOT NULL, 
	CONSTRAINT pk_endpoints PRIMARY KEY (id), 
	CONSTRAINT fk_endpoints_owner_id FOREIGN KEY(owner_id) REFERENCES users (id) DEFERRABLE INITIALLY DEFERRED
);
INSERT INTO "endpoints" VALUES('end-qtbdd4cf2rbf','model','usr-v0kxck6d7q4c','grp-35p3hss0hj3f','org-vbn9dzhy67br','clu-zpt2fcfwkgns','serving',1,'{"min_replicas":1,"max_replicas":1,"prefill_replicas":0,"target_in_flight":16,"scale_down_after_seconds":300,"request_wait_seconds":600,"ready_timeout_seconds":1800,"routing":"prefix"}',X'2F7590A509CFB57C145FB80AC38E6AE11217D7B220EA1F4A816B4F5052C151DCCC684B9C5F8890E4E24F7F7B8963CC9A3AE44FEEEB3EAEC561C7277FA7AA9DB2D53855F21E29264A9A374EF93C3EF0D2A71DC82E435E984E993BDD688FABB74478130449A0252B31717322069EC6A4440F6D3EBCAD96206226F32061B1A351A462036478DF7BCC5C13F42C7894E8521146ACA4B42A6180232B8DE6D685E9C3BED56B83F2AB433CA199822C3644C68C1DD90D53861EABCFDF787D1BD1CFBB58A03F63AA3C613BB85BDBDDF56F16560D47288A07C79DE3B4B7EE8885C9D937938F5966D05AAA962F444EBC3B7BF5B32101536398969C94070C191BEA4F0724D556C699ED0BF7637DAE8560D5E0FE3793CE2EBD7E37C07B691458AAF01ECB4A7BFFE10A40A097DC24D8F2FF6A168576449B2EC88DFA015572BDCC95E856195C499C1FECEA092EDF29A8F3A71DAE8BE8F4929B573AEF41CC1045D3FFD0674D3202CCB57A06E1EDEF3F2C1ADDB78E357FEACBDFE00A1554A305',X'2F7590A509CFB57C145FB80AC38E6AE11217D7B220EA1F4A816B4F5052C151DCCC684B9C5F8890E4E24F7F7B8963CC9A3AE44FEEEB3EAEC561C7277FA7AA9DB2D53855F21E29264A9A374EF93C3EF0D2A71DC82E435E984E993BDD688FABB74478130449A0252B31717322069EC6A4440F6D3EBCAD96206226F32061B1A351A462036478DF7BCC5C13F42C7894E8521146ACA4B42A6180232B8DE6D685E9C3BED56B83F2AB433CA199822C3644C68C1DD90D53861EABCFDF787D1BD1CFBB58A03F63AA3C613BB85BDBDDF56F16560D47288A07C79DE3B4B7EE8885C9D937938F5966D05AAA962F444EBC3B7BF5B32101536398969C94070C191BEA4F0724D556C699ED0BF7637DAE8560D5E0FE3793CE2EBD7E37C07B691458AAF01ECB4A7BFFE10A40A097DC24D8F2FF6A168576449B2EC88DFA015572BDCC95E856195C499C1FECEA092EDF29A8F3A71DAE8BE8F4929B573AEF41CC1045D3FFD0674D3202CCB57A06E1EDEF3F2C1ADDB78E357FEACBDFE00A1554A305',1,1,1,1807351400000,0,1807351400000,0,0,NULL,NULL,NULL,NULL,'{"failures": 0, "first_tokens": 0, "first_token_ms": 0, "requests": 1, "prompt_tokens": 0, "cached_tokens": 0, "completion_tokens": 0}',1807351320000);
CREATE TABLE expiries (
	id TEXT NOT NULL, 
	organization_id TEXT NOT NULL, 
	pool_id TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	zone TEXT NOT NULL, 
	note TEXT NOT NULL, 
	warned BOOLEAN NOT NULL, 
	returned BIGINT, 
	CONSTRAINT pk_expiries PRIMARY KEY (id)
);
INSERT INTO "expiries" VALUES('exp-ym0q6bzha8ax','org-vbn9dzhy67br','grp-35p3hss0hj3f',4073587200000,'UTC','',0,NULL);
CREATE TABLE failing_cards (
	id TEXT NOT NULL, 
	CONSTRAINT pk_failing_cards PRIMARY KEY (id)
);
INSERT INTO "failing_cards" VALUES('crd-kfqzjscyghp9');
CREATE TABLE grants (
	giver_id TEXT NOT NULL, 
	receiver_id TEXT NOT NULL, 
	amount BIGINT NOT NULL, 
	CONSTRAINT pk_grants PRIMARY KEY (giver_id, receiver_id), 
	CONSTRAINT ck_grants_no_debt CHECK (amount >= 0)
);
INSERT INTO "grants" VALUES('platform','org-n25ntndyje91',1000000000);
INSERT INTO "grants" VALUES('org-n25ntndyje91','grp-thqg41x9bmwy',1000000000);
INSERT INTO "grants" VALUES('grp-thqg41x9bmwy','usr-2ks5e1t3wjhf',1000000000);
INSERT INTO "grants" VALUES('platform','org-vbn9dzhy67br',580967741);
INSERT INTO "grants" VALUES('org-vbn9dzhy67br','grp-35p3hss0hj3f',400000000);
INSERT INTO "grants" VALUES('grp-35p3hss0hj3f','usr-v0kxck6d7q4c',100000000);
INSERT INTO "grants" VALUES('grp-35p3hss0hj3f','usr-fe6dsgxfpyyn',100000000);
INSERT INTO "grants" VALUES('grp-35p3hss0hj3f','usr-mm4httxn43fy',62500);
INSERT INTO "grants" VALUES('grp-35p3hss0hj3f','usr-dwrnxb2cn1gj',100000000);
CREATE TABLE groups (
	organization_id TEXT NOT NULL, 
	weight BIGINT NOT NULL, 
	created_at BIGINT NOT NULL, 
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	CONSTRAINT pk_groups PRIMARY KEY (id), 
	CONSTRAINT fk_groups_organization_id FOREIGN KEY(organization_id) REFERENCES organizations (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT uq_groups_organization_id_name UNIQUE (organization_id, name)
);
INSERT INTO "groups" VALUES('org-n25ntndyje91',1,1804669200000,'grp-thqg41x9bmwy','default');
INSERT INTO "groups" VALUES('org-vbn9dzhy67br',1,1804669200000,'grp-35p3hss0hj3f','vision');
CREATE TABLE head (
	id BIGINT NOT NULL, 
	epoch TEXT NOT NULL, 
	position BIGINT NOT NULL, 
	pruned_to BIGINT NOT NULL, 
	settled_version BIGINT NOT NULL, 
	key_fingerprint TEXT NOT NULL, 
	CONSTRAINT pk_head PRIMARY KEY (id)
);
INSERT INTO "head" VALUES(1,'epo-qwmw4pg1b2c7',208,0,59,'9200b210889c0063');
CREATE TABLE holds (
	session_id TEXT NOT NULL, 
	user_id TEXT NOT NULL, 
	amount BIGINT NOT NULL, 
	resting BOOLEAN NOT NULL, 
	CONSTRAINT pk_holds PRIMARY KEY (session_id), 
	CONSTRAINT ck_holds_no_debt CHECK (amount >= 0)
);
INSERT INTO "holds" VALUES('ses-7c3fsq4bme4m','usr-mm4httxn43fy',62500,0);
INSERT INTO "holds" VALUES('ses-qfa11veh6t0g','usr-v0kxck6d7q4c',62500,0);
INSERT INTO "holds" VALUES('ses-d0et7aq6y04x','usr-v0kxck6d7q4c',62500,0);
INSERT INTO "holds" VALUES('ses-sgphcbj8hr9v','usr-v0kxck6d7q4c',0,0);
INSERT INTO "holds" VALUES('ses-rtb526fspzxc','usr-v0kxck6d7q4c',62500,0);
INSERT INTO "holds" VALUES('ses-rmdm4pm7xxqb','usr-v0kxck6d7q4c',0,0);
INSERT INTO "holds" VALUES('ses-4vwq3ezhyfhh','usr-dwrnxb2cn1gj',62498,1);
INSERT INTO "holds" VALUES('ses-78szpx8n55yc','usr-dwrnxb2cn1gj',62500,0);
CREATE TABLE identities (
	user_id TEXT NOT NULL, 
	provider_id TEXT NOT NULL, 
	subject TEXT NOT NULL, 
	given_groups JSON NOT NULL, 
	given_admin_of JSON NOT NULL, 
	given_role TEXT, 
	CONSTRAINT pk_identities PRIMARY KEY (user_id, provider_id), 
	CONSTRAINT fk_identities_provider_id FOREIGN KEY(provider_id) REFERENCES providers (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT fk_identities_user_id FOREIGN KEY(user_id) REFERENCES users (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT uq_identities_provider_id_subject UNIQUE (provider_id, subject)
);
INSERT INTO "identities" VALUES('usr-fe6dsgxfpyyn','idp-ze4mhxc4z2nn','bob','[]','[]',NULL);
CREATE TABLE images (
	reference TEXT NOT NULL, 
	description TEXT NOT NULL, 
	min_cuda BIGINT NOT NULL, 
	"default" BOOLEAN NOT NULL, 
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	CONSTRAINT pk_images PRIMARY KEY (id), 
	CONSTRAINT uq_images_name UNIQUE (name)
);
INSERT INTO "images" VALUES('images.example.test/torch:2','',0,0,'img-cmbe0c0s2jkf','torch');
CREATE TABLE inbox (
	id INTEGER NOT NULL, 
	user_id TEXT NOT NULL, 
	notice_id TEXT NOT NULL, 
	is_read BOOLEAN NOT NULL, 
	CONSTRAINT pk_inbox PRIMARY KEY (id)
);
INSERT INTO "inbox" VALUES(1,'usr-v0kxck6d7q4c','ntc-2ngtzr7yrn83',0);
INSERT INTO "inbox" VALUES(2,'usr-2ks5e1t3wjhf','ntc-ssw7ck73h15a',0);
INSERT INTO "inbox" VALUES(3,'usr-2ks5e1t3wjhf','ntc-a25r6rqn8c6w',0);
INSERT INTO "inbox" VALUES(4,'usr-2ks5e1t3wjhf','ntc-m83vez1934ph',0);
INSERT INTO "inbox" VALUES(5,'usr-fe6dsgxfpyyn','ntc-95240w4hq6br',0);
INSERT INTO "inbox" VALUES(6,'usr-2ks5e1t3wjhf','ntc-ktst6jewsc63',0);
INSERT INTO "inbox" VALUES(7,'usr-2ks5e1t3wjhf','ntc-sdqrajn59dvb',0);
INSERT INTO "inbox" VALUES(8,'usr-2ks5e1t3wjhf','ntc-w9p11tan4n4v',0);
INSERT INTO "inbox" VALUES(9,'usr-mm4httxn43fy','ntc-v5c4vxbr3jnk',0);
CREATE TABLE invoices (
	number TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	serial BIGINT NOT NULL, 
	organization_id TEXT NOT NULL, 
	invoiced_month BIGINT, 
	corrects TEXT, 
	issued_at BIGINT NOT NULL, 
	overdue_at BIGINT, 
	currency TEXT NOT NULL, 
	subtotal BIGINT NOT NULL, 
	total BIGINT NOT NULL, 
	document TEXT NOT NULL, 
	letterhead_id TEXT NOT NULL, 
	CONSTRAINT pk_invoices PRIMARY KEY (number), 
	CONSTRAINT fk_invoices_letterhead_id FOREIGN KEY(letterhead_id) REFERENCES letterheads (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT fk_invoices_organization_id FOREIGN KEY(organization_id) REFERENCES organizations (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT uq_invoices_kind_serial UNIQUE (kind, serial), 
	CONSTRAINT uq_invoices_organization_id_invoiced_month UNIQUE (organization_id, invoiced_month)
);
INSERT INTO "invoices" VALUES('INV-000001','invoice',1,'org-vbn9dzhy67br',1803859200000,NULL,1807351200000,1812585600000,'EUR',8296,8296,'{"number":"INV-000001","kind":"invoice","corrects":null,"month":"2027-03","issued_on":"2027-04-10","due_on":"2027-06-09","seller":{"name":"Campus Computing","address":[],"tax_id":""},"buyer":{"name":"acme","address":[],"tax_id":""},"currency":"EUR","lines":[{"kind":"plan","description":"Plan team, 22 of 31 days","since":"2027-03-10","until":"2027-04-01","amount":"70.96","credits":"70.967741"},{"kind":"pack","description":"Credit pack extra","since":"2027-03-10","until":"2027-03-11","amount":"12.00","credits":"10"}],"subtotal":"82.96","taxes":[],"total":"82.96","usage":[{"offering":"A100","region":"default","card_hours":"0.25","credits":"0.25"}],"credits_used":"0.25","notes":[]}','9219576eb8401a15d70d715b004660ee961263a2bc032de100afb79d096b97b1');
INSERT INTO "invoices" VALUES('CN-000002','credit_note',2,'org-vbn9dzhy67br',NULL,'INV-000001',1807351260000,NULL,'EUR',-100,-100,'{"number":"CN-000002","kind":"credit_note","corrects":"INV-000001","month":"2027-03","issued_on":"2027-04-10","due_on":null,"seller":{"name":"Campus Computing","address":[],"tax_id":""},"buyer":{"name":"acme","address":[],"tax_id":""},"currency":"EUR","lines":[{"kind":"credit","description":"An outage","since":"2027-04-10","until":"2027-04-11","amount":"-1.00","credits":"0"}],"subtotal":"-1.00","taxes":[],"total":"-1.00","usage":[],"credits_used":"0","notes":[]}','9219576eb8401a15d70d715b004660ee961263a2bc032de100afb79d096b97b1');
CREATE TABLE lease (
	id BIGINT NOT NULL, 
	holder TEXT, 
	epoch BIGINT NOT NULL, 
	CONSTRAINT pk_lease PRIMARY KEY (id)
);
INSERT INTO "lease" VALUES(1,NULL,0);
CREATE TABLE ledger (
	id INTEGER NOT NULL, 
	at BIGINT NOT NULL, 
	kind TEXT NOT NULL, 
	amount BIGINT NOT NULL, 
	source_id TEXT NOT NULL, 
	target_id TEXT NOT NULL, 
	session_id TEXT, 
	run_id TEXT, 
	note TEXT NOT NULL, 
	CONSTRAINT pk_ledger PRIMARY KEY (id), 
	CONSTRAINT ck_ledger_positive CHECK (amount > 0)
);
INSERT INTO "ledger" VALUES(1,1804669200000,'allocate',1000000000,'platform','org-n25ntndyje91',NULL,NULL,'');
INSERT INTO "ledger" VALUES(2,1804669200000,'allocate',1000000000,'org-n25ntndyje91','grp-thqg41x9bmwy',NULL,NULL,'');
INSERT INTO "ledger" VALUES(3,1804669200000,'allocate',1000000000,'grp-thqg41x9bmwy','usr-2ks5e1t3wjhf',NULL,NULL,'');
INSERT INTO "ledger" VALUES(4,1804669200000,'allocate',100000000,'platform','org-vbn9dzhy67br',NULL,NULL,'');
INSERT INTO "ledger" VALUES(5,1804669200000,'allocate',100000000,'org-vbn9dzhy67br','grp-35p3hss0hj3f',NULL,NULL,'');
INSERT INTO "ledger" VALUES(6,1804669200000,'allocate',100000000,'grp-35p3hss0hj3f','usr-v0kxck6d7q4c',NULL,NULL,'');
INSERT INTO "ledger" VALUES(7,1804669200000,'allocate',70967741,'platform','org-vbn9dzhy67br',NULL,NULL,'Plan team, 22 of 31 days (charge 1)');
INSERT INTO "ledger" VALUES(8,1804669200000,'allocate',10000000,'platform','org-vbn9dzhy67br',NULL,NULL,'Credit pack extra (charge 2)');
INSERT INTO "ledger" VALUES(9,1804669200000,'hold',250000,'usr-v0kxck6d7q4c','usr-v0kxck6d7q4c','ses-d9s90sht3qg8',NULL,'');
INSERT INTO "ledger" VALUES(10,1804672800000,'charge',250000,'usr-v0kxck6d7q4c','usr-v0kxck6d7q4c','ses-d9s90sht3qg8','run-h9a09xg9xaxj','');
INSERT INTO "ledger" VALUES(11,1804672800000,'hold',250000,'usr-v0kxck6d7q4c','usr-v0kxck6d7q4c','ses-d9s90sht3qg8',NULL,'');
INSERT INTO "ledger" VALUES(12,1804672800000,'release',250000,'usr-v0kxck6d7q4c','usr-v0kxck6d7q4c','ses-d9s90sht3qg8',NULL,'');
INSERT INTO "ledger" VALUES(13,1807351200000,'allocate',100000000,'platform','org-vbn9dzhy67br',NULL,NULL,'Plan team (charge 3)');
INSERT INTO "ledger" VALUES(14,1807351260000,'allocate',100000000,'platform','org-vbn9dzhy67br',NULL,NULL,'');
INSERT INTO "ledger" VALUES(15,1807351260000,'allocate',100000000,'org-vbn9dzhy67br','grp-35p3hss0hj3f',NULL,NULL,'');
INSERT INTO "ledger" VALUES(16,1807351260000,'allocate',100000000,'grp-35p3hss0hj3f','usr-fe6dsgxfpyyn',NULL,NULL,'');
INSERT INTO "ledger" VALUES(17,1807351260000,'allocate',100000000,'platform','org-vbn9dzhy67br',NULL,NULL,'');
INSERT INTO "ledger" VALUES(18,1807351260000,'allocate',100000000,'org-vbn9dzhy67br','grp-35p3hss0hj3f',NULL,NULL,'');
INSERT INTO "ledger" VALUES(19,1807351260000,'allocate',100000000,'grp-35p3hss0hj3f','usr-mm4httxn43fy',NULL,NULL,'');
INSERT INTO "ledger" VALUES(20,1807351260000,'hold',62500,'usr-mm4httxn43fy','usr-mm4httxn43fy','ses-7c3fsq4bme4m',NULL,'');
INSERT INTO "ledger" VALUES(21,1807351320000,'reclaim',99937500,'usr-mm4httxn43fy','grp-35p3hss0hj3f',NULL,NULL,'Left the group');
INSERT INTO "ledger" VALUES(22,1807351320000,'hold',62500,'usr-v0kxck6d7q4c','usr-v0kxck6d7q4c','ses-qfa11veh6t0g',NULL,'');
INSERT INTO "ledger" VALUES(23,1807351320000,'hold',62500,'usr-v0kxck6d7q4c','usr-v0kxck6d7q4c','ses-d0et7aq6y04x',NULL,'');
INSERT INTO "ledger" VALUES(24,1807351320000,'hold',62500,'usr-v0kxck6d7q4c','usr-v0kxck6d7q4c','ses-rtb526fspzxc',NULL,'');
INSERT INTO "ledger" VALUES(25,1807351400000,'allocate',100000000,'platform','org-vbn9dzhy67br',NULL,NULL,'');
INSERT INTO "ledger" VALUES(26,1807351400000,'allocate',100000000,'org-vbn9dzhy67br','grp-35p3hss0hj3f',NULL,NULL,'');
INSERT INTO "ledger" VALUES(27,1807351400000,'allocate',100000000,'grp-35p3hss0hj3f','usr-dwrnxb2cn1gj',NULL,NULL,'');
INSERT INTO "ledger" VALUES(28,1807351400000,'hold',62500,'usr-dwrnxb2cn1gj','usr-dwrnxb2cn1gj','ses-4vwq3ezhyfhh',NULL,'');
INSERT INTO "ledger" VALUES(29,1807351400000,'hold',62500,'usr-dwrnxb2cn1gj','usr-dwrnxb2cn1gj','ses-78szpx8n55yc',NULL,'');
INSERT INTO "ledger" VALUES(30,1807351400000,'charge',2,'usr-dwrnxb2cn1gj','usr-dwrnxb2cn1gj','ses-4vwq3ezhyfhh','run-hrs9xs78ks3v','');
CREATE TABLE letterheads (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	color TEXT NOT NULL, 
	logo_png BLOB, 
	CONSTRAINT pk_letterheads PRIMARY KEY (id)
);
INSERT INTO "letterheads" VALUES('9219576eb8401a15d70d715b004660ee961263a2bc032de100afb79d096b97b1','Campus GPUs','#8c1515',NULL);
CREATE TABLE mail_server (
	id TEXT NOT NULL, 
	host TEXT NOT NULL, 
	port BIGINT NOT NULL, 
	security TEXT NOT NULL, 
	username TEXT, 
	sealed_password BLOB, 
	sender TEXT NOT NULL, 
	CONSTRAINT pk_mail_server PRIMARY KEY (id)
);
INSERT INTO "mail_server" VALUES('mail','mail.invalid',587,'starttls','gpus',X'9E4215E5DD597C6CA67083FA4AB7301D6B9C1F5A0F38A2FA29E284FE96485B17186024B2BB23','gpus@acme.test');
CREATE TABLE memberships (
	user_id TEXT NOT NULL, 
	group_id TEXT NOT NULL, 
	role TEXT NOT NULL, 
	rank BIGINT NOT NULL, 
	expires_at BIGINT, 
	expiry_announced BOOLEAN NOT NULL, 
	roster_credits BIGINT NOT NULL, 
	CONSTRAINT pk_memberships PRIMARY KEY (user_id, group_id), 
	CONSTRAINT fk_memberships_group_id FOREIGN KEY(group_id) REFERENCES groups (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT fk_memberships_user_id FOREIGN KEY(user_id) REFERENCES users (id) DEFERRABLE INITIALLY DEFERRED
);
INSERT INTO "memberships" VALUES('usr-2ks5e1t3wjhf','grp-thqg41x9bmwy','admin',0,NULL,0,0);
INSERT INTO "memberships" VALUES('usr-v0kxck6d7q4c','grp-35p3hss0hj3f','member',0,NULL,0,0);
INSERT INTO "memberships" VALUES('usr-fe6dsgxfpyyn','grp-35p3hss0hj3f','member',0,NULL,0,0);
INSERT INTO "memberships" VALUES('usr-7wdyp3chb9wg','grp-35p3hss0hj3f','member',0,NULL,0,0);
INSERT INTO "memberships" VALUES('usr-mm4httxn43fy','grp-35p3hss0hj3f','member',0,NULL,0,0);
INSERT INTO "memberships" VALUES('usr-dwrnxb2cn1gj','grp-35p3hss0hj3f','member',0,NULL,0,0);
CREATE TABLE muted_topics (
	user_id TEXT NOT NULL, 
	topic TEXT NOT NULL, 
	CONSTRAINT pk_muted_topics PRIMARY KEY (user_id, topic)
);
INSERT INTO "muted_topics" VALUES('usr-v0kxck6d7q4c','job');
CREATE TABLE node_pools (
	strategy TEXT NOT NULL, 
	separate_organizations BOOLEAN NOT NULL, 
	core_ratio DOUBLE NOT NULL, 
	lend_unused BOOLEAN NOT NULL, 
	granted_to TEXT, 
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	CONSTRAINT pk_node_pools PRIMARY KEY (id), 
	CONSTRAINT uq_node_pools_name UNIQUE (name)
);
INSERT INTO "node_pools" VALUES('pack',0,1.0,0,NULL,'npl-jxc9za3585fc','research');
CREATE TABLE nodes (
	id TEXT NOT NULL, 
	cluster_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	present BOOLEAN NOT NULL, 
	report TEXT NOT NULL, 
	offerings JSON NOT NULL, 
	capability TEXT NOT NULL, 
	pool_id TEXT, 
	cordon TEXT, 
	cordon_note TEXT NOT NULL, 
	CONSTRAINT pk_nodes PRIMARY KEY (id), 
	CONSTRAINT fk_nodes_cluster_id FOREIGN KEY(cluster_id) REFERENCES clusters (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT fk_nodes_pool_id FOREIGN KEY(pool_id) REFERENCES node_pools (id) DEFERRABLE INITIALLY DEFERRED
);
INSERT INTO "nodes" VALUES('nod-5vccsr25xq2j','clu-zpt2fcfwkgns','node-1',1,'{"name":"node-1","cpu_milli":64000,"memory_mib":262144,"cards":[{"uuid":"GPU-node-1-0","index":0,"model":"NVIDIA A100","vram_mib":40960,"max_slices":16,"slice_vram_mib":[],"simulated":false,"fault":null,"foreign_vram_mib":0,"foreign_cores":0,"foreign_slices":0,"nvlink":null,"numa":null,"core_scaling":null},{"uuid":"GPU-node-1-1","index":1,"model":"NVIDIA A100","vram_mib":40960,"max_slices":16,"slice_vram_mib":[],"simulated":false,"fault":"It has fallen off the bus.","foreign_vram_mib":0,"foreign_cores":0,"foreign_slices":0,"nvlink":null,"numa":null,"core_scaling":null}],"cuda":12040,"fault":null,"foreign_cpu_milli":0,"foreign_memory_mib":0,"rack":null,"rdma_domain":null}','{"GPU-node-1-0": "off-4yedr1q9wk02", "GPU-node-1-1": "off-4yedr1q9wk02"}','{"cpu_milli":64000,"memory_mib":262144,"cuda":12040,"cards":{"off-4yedr1q9wk02":2},"sliceable_cards":{"off-4yedr1q9wk02":2}}','npl-jxc9za3585fc',NULL,'');
INSERT INTO "nodes" VALUES('nod-eaaaczba2wn0','clu-m6d590j19c87','workstation',1,'{"name":"workstation","cpu_milli":8000,"memory_mib":32768,"cards":[{"uuid":"SIM-be2d8dbd-d559-5f73-b6fe-32764d7256d0","index":0,"model":"T4","vram_mib":16384,"max_slices":16,"slice_vram_mib":[],"simulated":true,"fault":null,"foreign_vram_mib":0,"foreign_cores":0,"foreign_slices":0,"nvlink":0,"numa":0,"core_scaling":null}],"cuda":13000,"fault":null,"foreign_cpu_milli":0,"foreign_memory_mib":0,"rack":null,"rdma_domain":null}','{"SIM-be2d8dbd-d559-5f73-b6fe-32764d7256d0": "off-vzqjpxk43kc0"}','{"cpu_milli":8000,"memory_mib":32768,"cuda":13000,"cards":{"off-vzqjpxk43kc0":1},"sliceable_cards":{"off-vzqjpxk43kc0":1}}',NULL,NULL,'');
CREATE TABLE notice_keys (
	"key" TEXT NOT NULL, 
	user_id TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	CONSTRAINT pk_notice_keys PRIMARY KEY ("key", user_id)
);
INSERT INTO "notice_keys" VALUES('credits.low 62500','usr-mm4httxn43fy',1807351400000);
CREATE TABLE notices (
	id TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	kind TEXT NOT NULL, 
	title TEXT NOT NULL, 
	text TEXT NOT NULL, 
	link TEXT, 
	link_label TEXT, 
	user_ids JSON NOT NULL, 
	tenant_id TEXT, 
	data JSON NOT NULL, 
	unrouted BIGINT, 
	CONSTRAINT pk_notices PRIMARY KEY (id)
);
INSERT INTO "notices" VALUES('ntc-2ngtzr7yrn83',1804672800000,'job.ended','finished has finished','It exited with code 0. It ran for 1h and cost 0.25 credits.','/sessions/ses-d9s90sht3qg8','Open the session','["usr-v0kxck6d7q4c"]','grp-35p3hss0hj3f','{"session_id": "ses-d9s90sht3qg8", "session_name": "finished", "owner": "ada@acme.test", "reason": "completed", "exit_code": 0}',45);
INSERT INTO "notices" VALUES('ntc-ssw7ck73h15a',1807351200000,'billing.invoice','Invoice INV-000001','It is for acme and 2027-03. 82.96 EUR is due by 2027-06-09.','/billing/invoices/INV-000001',NULL,'["usr-2ks5e1t3wjhf"]','org-vbn9dzhy67br','{"invoice": "INV-000001"}',51);
INSERT INTO "notices" VALUES('ntc-a25r6rqn8c6w',1807351260000,'billing.credit_note','Credit note CN-000002','It takes 1.00 EUR off INV-000001: An outage','/billing/invoices/CN-000002',NULL,'["usr-2ks5e1t3wjhf"]','org-vbn9dzhy67br','{"invoice": "CN-000002"}',57);
INSERT INTO "notices" VALUES('ntc-m83vez1934ph',1807351260000,'account.signed_up','newcomer@example.test has signed up','newcomer gets no sessions or storage until approved or funded.','/admin/access/sign-ups',NULL,'["usr-2ks5e1t3wjhf"]','grp-35p3hss0hj3f','{"email": "newcomer@example.test"}',69);
INSERT INTO "notices" VALUES('ntc-95240w4hq6br',1807351260000,'account.two_factor','Two-factor sign-in is on','Signing in now takes a code. If you did not expect this, tell an admin.','/account/sign-in',NULL,'["usr-fe6dsgxfpyyn"]',NULL,'{}',75);
INSERT INTO "notices" VALUES('ntc-ktst6jewsc63',1807351260000,'credits.requested','ada@acme.test asks for 5 credits','ada@acme.test asks acme/vision for them. A deadline','/admin/credits/requests',NULL,'["usr-2ks5e1t3wjhf"]','grp-35p3hss0hj3f','{"credit_request_id": "req-7jj777es8agx", "target": "ada@acme.test", "amount": "5"}',85);
INSERT INTO "notices" VALUES('ntc-sdqrajn59dvb',1807351400000,'alert.firing','Critical: card-failing on node-1','Card 1 of node-1 is failing: It has fallen off the bus.','/cluster/alerts','Show the alerts','["usr-2ks5e1t3wjhf"]','platform','{"cluster_id": "clu-zpt2fcfwkgns", "card_id": "crd-kfqzjscyghp9", "card": "1", "node": "node-1", "cluster": "main", "node_id": "nod-5vccsr25xq2j", "offering": "A100", "rule": "card-failing", "severity": "critical", "count": 1}',169);
INSERT INTO "notices" VALUES('ntc-w9p11tan4n4v',1807351400000,'alert.firing','Warning: warm on node-1 (2 alerts)','Temperature is 70 °C, above 60 °C (card 0, offering A100, node node-1, cluster main).
Temperature is 70 °C, above 60 °C (card 1, offering A100, node node-1, cluster main).','/cluster/alerts','Show the alerts','["usr-2ks5e1t3wjhf"]','platform','{"cluster_id": "clu-zpt2fcfwkgns", "node_id": "nod-5vccsr25xq2j", "offering": "A100", "cluster": "main", "node": "node-1", "rule": "warm", "severity": "warning", "count": 2}',171);
INSERT INTO "notices" VALUES('ntc-v5c4vxbr3jnk',1807351400000,'credits.low','Your credits are running low','You have 0.06007 credits left, which pay for what runs now for 57m40s. Then it is paused.','/wallet','Open your wallet','["usr-mm4httxn43fy"]',NULL,'{}',172);
CREATE TABLE offerings (
	model TEXT NOT NULL, 
	vram_mib BIGINT NOT NULL, 
	rate BIGINT NOT NULL, 
	region_rates JSON NOT NULL, 
	spot_factor DOUBLE NOT NULL, 
	min_cuda BIGINT NOT NULL, 
	cpu_milli_per_card BIGINT NOT NULL, 
	memory_mib_per_card BIGINT NOT NULL, 
	sized_by_admin BOOLEAN NOT NULL, 
	slice_vram_mib JSON NOT NULL, 
	enabled BOOLEAN NOT NULL, 
	simulated BOOLEAN NOT NULL, 
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	CONSTRAINT pk_offerings PRIMARY KEY (id), 
	CONSTRAINT uq_offerings_name UNIQUE (name)
);
INSERT INTO "offerings" VALUES('NVIDIA A100',40960,1000000,'{"north": 2000000}',0.5,0,24000,98304,0,'[]',1,0,'off-4yedr1q9wk02','A100');
INSERT INTO "offerings" VALUES('T4',16384,1000000,'{}',0.5,0,6000,24576,0,'[]',1,1,'off-vzqjpxk43kc0','T4');
CREATE TABLE organizations (
	weight BIGINT NOT NULL, 
	created_at BIGINT NOT NULL, 
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	CONSTRAINT pk_organizations PRIMARY KEY (id), 
	CONSTRAINT uq_organizations_name UNIQUE (name)
);
INSERT INTO "organizations" VALUES(1,1804669200000,'org-n25ntndyje91','default');
INSERT INTO "organizations" VALUES(1,1804669200000,'org-vbn9dzhy67br','acme');
CREATE TABLE outbox (
	id TEXT NOT NULL, 
	serial BIGINT NOT NULL, 
	channel TEXT NOT NULL, 
	recipient TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	title TEXT NOT NULL, 
	sealed BLOB, 
	gathers BOOLEAN NOT NULL, 
	state TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	due_at BIGINT NOT NULL, 
	expires_at BIGINT NOT NULL, 
	attempts BIGINT NOT NULL, 
	error TEXT, 
	CONSTRAINT pk_outbox PRIMARY KEY (id)
);
INSERT INTO "outbox" VALUES('msg-pq0qjanv62nw',107,'whk-g795ff0rdzrq','whk-g795ff0rdzrq','test.sent','A test of chat',X'F28D7690767D709250687353BA54E9DB784983DCCD5EC7CDF8BC2B40E551D376A0E7DBEB20FB9E49F4B33E059D03538A1D1F2E8BD95ABB74DE127F696451A5D39CF36D9D96A93B2F349D04B3BC57FDD404615FDD2EF65B3D88AA5F69C3AFA2394849BF25C4854A91EE8C2D4F391C7047B2B550B260579F16E9939D24421F40C8FC5F1F2AC4E8824A4195B47FFDEAF10AFD3CC48EE56974BF44E525CF039EEEC5F365F3F8BE2E57F8F89CF28DBEC3EC1773A68D2625D2C0ABFEE8083C21481E604F951DECAE0E51',0,'waiting',1807351320000,1807351320000,1807610520000,0,NULL);
INSERT INTO "outbox" VALUES('msg-3qw5cjnd0ppm',178,'mail','grace@acme.test','account.invitation','Your account on Campus GPUs',X'4BE71F1058EEF18F62CF001E20EBED2A4025D72A18D90052A94A551991DC26177ED78381692B1B7F73FAEFE73DD602F4C46EF676EB701BE4F6A5B1A5068B63D26F67D49CD37F7CA6F9572410CBC48C2561E9A3B6C9A15EC71A811BCC3A7B08C9DC5DCD918FAB8B7CCFC918235C0959B27DD0CBCDB030618DC81BCF9803EB46D2A6AAD7A0C7EA0D5122A1BBFD6270FAAA83DAFB8E3228B81F6F8B6C763E2EBAC5B42C1B73CB2C0FB69561CA6A6D8C49470784BC6A3D5497038E0B8164F9C4CBF3A54A2B5BC299A044F9F12C4A3A7241134335EF03D9B9CFEFE7046872C0D65982E865173A5834AE0D89E33E9B1B73ACFD103E72B0BDB2A117148F306CA3F3BD29C7C11B4D5EF2567905856FCED6EBF7546B8975F05C7EAC9D9491F3FCA4A8CA493CC97C30A89162B7E1711FB558261D7842353496EC3C293A9F750DF34FBB118441982BB38C492FEF4510BC6170F3F86021AB1A4883ED17DE0367DA9855F8A2E100B2',0,'waiting',1807351400000,1807351400000,1807610600000,0,NULL);
CREATE TABLE packs (
	price BIGINT NOT NULL, 
	currency TEXT NOT NULL, 
	credits BIGINT NOT NULL, 
	on_sale BOOLEAN NOT NULL, 
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	CONSTRAINT pk_packs PRIMARY KEY (id), 
	CONSTRAINT uq_packs_name UNIQUE (name)
);
INSERT INTO "packs" VALUES(1200,'EUR',10000000,1,'pak-6d1m80mm1h8p','extra');
CREATE TABLE payments (
	id INTEGER NOT NULL, 
	reference TEXT NOT NULL, 
	invoice TEXT NOT NULL, 
	amount BIGINT NOT NULL, 
	note TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	actor TEXT NOT NULL, 
	CONSTRAINT pk_payments PRIMARY KEY (id), 
	CONSTRAINT fk_payments_invoice FOREIGN KEY(invoice) REFERENCES invoices (number) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT uq_payments_reference UNIQUE (reference)
);
INSERT INTO "payments" VALUES(1,'transfer 1','INV-000001',2000,'',1807351200000,'admin@localhost');
CREATE TABLE plans (
	description TEXT NOT NULL, 
	offering_ids JSON, 
	limits JSON NOT NULL, 
	price BIGINT NOT NULL, 
	currency TEXT NOT NULL, 
	credits BIGINT NOT NULL, 
	on_sale BOOLEAN NOT NULL, 
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	CONSTRAINT pk_plans PRIMARY KEY (id), 
	CONSTRAINT uq_plans_name UNIQUE (name)
);
INSERT INTO "plans" VALUES('','null','{}',10000,'EUR',100000000,1,'pln-5cj9j1q27jhr','team');
CREATE TABLE policy_settings (
	target_id TEXT NOT NULL, 
	field TEXT NOT NULL, 
	set_by TEXT NOT NULL, 
	boxed JSON NOT NULL, 
	CONSTRAINT pk_policy_settings PRIMARY KEY (target_id, field, set_by)
);
INSERT INTO "policy_settings" VALUES('org-vbn9dzhy67br','max_sessions','platform','[20]');
CREATE TABLE presets (
	tier TEXT NOT NULL, 
	cpu_milli BIGINT, 
	memory_mib BIGINT, 
	"default" BOOLEAN NOT NULL, 
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	CONSTRAINT pk_presets PRIMARY KEY (id), 
	CONSTRAINT uq_presets_name UNIQUE (name)
);
INSERT INTO "presets" VALUES('cpu',NULL,NULL,0,'pre-sh1ea4vtkrht','cpu');
INSERT INTO "presets" VALUES('S',NULL,NULL,0,'pre-9rsbt61vv0zy','S');
INSERT INTO "presets" VALUES('M',NULL,NULL,0,'pre-4gg40x9zhmeb','M');
INSERT INTO "presets" VALUES('L',NULL,NULL,1,'pre-zk1hnayyx1hw','L');
INSERT INTO "presets" VALUES('XL',NULL,NULL,0,'pre-kg5m7mqsxnz6','XL');
INSERT INTO "presets" VALUES('exclusive',NULL,NULL,0,'pre-p3a6k062qke4','exclusive');
CREATE TABLE provider_rules (
	provider_id TEXT NOT NULL, 
	position BIGINT NOT NULL, 
	claim TEXT NOT NULL, 
	value TEXT NOT NULL, 
	group_id TEXT, 
	group_role TEXT NOT NULL, 
	role TEXT, 
	CONSTRAINT pk_provider_rules PRIMARY KEY (provider_id, position), 
	CONSTRAINT fk_provider_rules_group_id FOREIGN KEY(group_id) REFERENCES groups (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT fk_provider_rules_provider_id FOREIGN KEY(provider_id) REFERENCES providers (id) DEFERRABLE INITIALLY DEFERRED
);
INSERT INTO "provider_rules" VALUES('idp-ze4mhxc4z2nn',0,'groups','vision','grp-35p3hss0hj3f','member',NULL);
CREATE TABLE providers (
	label TEXT NOT NULL, 
	issuer TEXT NOT NULL, 
	client_id TEXT NOT NULL, 
	sealed_secret BLOB, 
	scopes TEXT NOT NULL, 
	organization_id TEXT NOT NULL, 
	default_group_id TEXT, 
	domains JSON NOT NULL, 
	trust_addresses BOOLEAN NOT NULL, 
	create_users BOOLEAN NOT NULL, 
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	CONSTRAINT pk_providers PRIMARY KEY (id), 
	CONSTRAINT fk_providers_default_group_id FOREIGN KEY(default_group_id) REFERENCES groups (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT fk_providers_organization_id FOREIGN KEY(organization_id) REFERENCES organizations (id) DEFERRABLE INITIALLY DEFERRED
);
INSERT INTO "providers" VALUES('campus','http://127.0.0.1:41465','aliquot',X'E2A429632265FAFF8A2F13064C553C1659BC3AA2B93F9278BFC4ADFFD5434B8DB796CDA324F5B151E9EEC099A6EE08','openid email profile','org-vbn9dzhy67br',NULL,'[]',0,1,'idp-ze4mhxc4z2nn','campus');
CREATE TABLE rates (
	id INTEGER NOT NULL, 
	offering_id TEXT NOT NULL, 
	region TEXT, 
	rate BIGINT, 
	since BIGINT NOT NULL, 
	CONSTRAINT pk_rates PRIMARY KEY (id), 
	CONSTRAINT fk_rates_offering_id FOREIGN KEY(offering_id) REFERENCES offerings (id) DEFERRABLE INITIALLY DEFERRED
);
INSERT INTO "rates" VALUES(1,'off-4yedr1q9wk02',NULL,1000000,1804669200000);
INSERT INTO "rates" VALUES(2,'off-4yedr1q9wk02','north',2000000,1804669200000);
INSERT INTO "rates" VALUES(3,'off-vzqjpxk43kc0',NULL,1000000,1807351400000);
CREATE TABLE recalls (
	user_id TEXT NOT NULL, 
	group_id TEXT NOT NULL, 
	to_organization BOOLEAN NOT NULL, 
	amount BIGINT NOT NULL, 
	spent BIGINT NOT NULL, 
	note TEXT NOT NULL, 
	CONSTRAINT pk_recalls PRIMARY KEY (user_id, group_id)
);
INSERT INTO "recalls" VALUES('usr-mm4httxn43fy','grp-35p3hss0hj3f',0,62500,0,'Left the group');
CREATE TABLE recipes (
	publisher_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	version BIGINT NOT NULL, 
	organization_id TEXT, 
	text TEXT NOT NULL, 
	heading TEXT NOT NULL, 
	is_latest BOOLEAN NOT NULL, 
	withdrawn BOOLEAN NOT NULL, 
	published_by TEXT, 
	published_at BIGINT, 
	CONSTRAINT pk_recipes PRIMARY KEY (publisher_id, name, version)
);
INSERT INTO "recipes" VALUES('grp-35p3hss0hj3f','house-notebook',1,'org-vbn9dzhy67br','name: house-notebook','{"name":"house-notebook","description":"","kind":null,"parameters":[]}',1,0,'admin@localhost',1804669200000);
CREATE TABLE registries (
	id TEXT NOT NULL, 
	host TEXT NOT NULL, 
	organization_id TEXT, 
	username TEXT NOT NULL, 
	sealed_password BLOB NOT NULL, 
	CONSTRAINT pk_registries PRIMARY KEY (id), 
	CONSTRAINT fk_registries_organization_id FOREIGN KEY(organization_id) REFERENCES organizations (id) DEFERRABLE INITIALLY DEFERRED
);
INSERT INTO "registries" VALUES('reg-8xh3m3rs6rjw','images.example.test',NULL,'puller',X'B286B0FCEFC50046D9424F59D7BFB6F90DCC89824E15D623480FD3C33CE83B44CA8EA7DB5BF66A8FF10363708E803B39B6');
CREATE TABLE renewals (
	allowance_id TEXT NOT NULL, 
	number BIGINT NOT NULL, 
	due_at BIGINT NOT NULL, 
	state TEXT NOT NULL, 
	paid_at BIGINT, 
	amount BIGINT NOT NULL, 
	receivers BIGINT NOT NULL, 
	shortfall BIGINT NOT NULL, 
	CONSTRAINT pk_renewals PRIMARY KEY (allowance_id, number), 
	CONSTRAINT fk_renewals_allowance_id FOREIGN KEY(allowance_id) REFERENCES allowances (id) DEFERRABLE INITIALLY DEFERRED
);
INSERT INTO "renewals" VALUES('alw-nbp0r2c9c5ad',0,1807315200000,'paid',1807351260000,0,0,0);
CREATE TABLE replicas (
	id TEXT NOT NULL, 
	beat BIGINT NOT NULL, 
	CONSTRAINT pk_replicas PRIMARY KEY (id)
);
INSERT INTO "replicas" VALUES('srv-000000000000',1);
CREATE TABLE replies (
	id TEXT NOT NULL, 
	request_digest TEXT NOT NULL, 
	body BLOB NOT NULL, 
	at BIGINT NOT NULL, 
	CONSTRAINT pk_replies PRIMARY KEY (id)
);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 33fcd93b-c7e2-4df4-b7d4-6d3719b5062a','2a918416ed5eceb08f6658c8345201780ded40a0f7ffcf571ecdec6b723819d4',X'54A84A7CE0C3B1DB0603A20FD76C29BD15AC48304A8EEFE107F9503ED60033FD5B1B682F77170C8818E092882952EE20A78B24E6D3B5755F86E1A33C02062B8BD30B68249DD97F201A73790D2E5D29A8208B78913DA8565B6E802742C2A7EDBE0DA3B7AC8A4A3CAC13F65FFD875DD69D63B09DCD90CBBBBD2A704DE6D44D54D47D2D5CCDBC50E4C973927204A5FB0EB098C642A35359B58ECCD1D7E34BB9847057802F3090051AC8AD6B555A909F77B23D68EFDD3A0D7EEA98C879A078DA8FDBA3885CD25396B8187897189A9C896A65F8D88997679F8689F4CE7A773369C927FEB5A0E3E9A58B0F41B89311C5770A9ADEBA91F3A1AA73953AF67273EA435342AE2C9593BFBCFDE40F9B9C0BC152F5898E2F08514FAD8B89C50698926E8C73C9061634CAAABDC995BA2A9FC4CD6EBB09DA5E243C927C812369AE075C1DA917817101613615DB5A4BD832CA6F5F496E2E2D0660EC517CC0F68BA0CA70BCC58A04ACA2820817C733B3D5EB879C5A8F094BC5C3585A4B2821F7CD24A9ADA1ED3A07EC2DE175C0DFEFE4E5816C087271BABA4AF14AD060AA2A9B662F07F43BF371B9741E9D12AA5D1A905D6E4428FBEF0769A0249F25C9F48BEF4519CC6AA56D8223560F76FCD3C44F12B466BA51CE2BB05914EE9D8CB90AA2DE3FA98A074AEE8480820065318372007EE0D4E60D81934BDEA04BCFC539C1586A0145025782A9A309BAD13A04E20B4C3215FA2BCBAE13A5138F565568C7D35EA7B446B9D830B12708D219BC04D11EF396F04B584830577432D3120F3A198FB21A0FC0688A713E62AB9C0EE36779B4F2F9534103E5A233522DED5D10BA6D08B2EC85569B146E013AA6499D6714720441DD02A95CF1DD872BD2C24092D319767CB218876C1DE39CA3590462E49B545D6C59BB45D322260C71394206B614523B1391223ED7E5B58FC527716E301AE6545072419589F02420336E07E400C14660E6761C72064F38407D851016051D01A023E5801824D15823AFA19B74B83B5135611205A1826AF70EC23AA4C7086F344A25C39E72E3387B5C',1804669200000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 01587fbe-1c5c-4caf-89c9-c754567c2f66','e06745796a3674ed9aa70824bc0e13c2950e2431af4f395bd12acfb2b9a51cc0',X'FF34852EFF8C128A273E8D3C8F4B411B2E7B623CFC379EB5F414235E7E0611D322BDA70915A6293D29A342B63989132B617A6FC5C9AEAD4A5B7006264B2C8C5286963434ECAE7041837A524D1A29E549E72A49FBD17CA348E993BA767E42D5C10B1A3D41E70000D384598F507F6123292DDF',1804669200000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 703a5b57-1035-4dd3-adf6-c938ddda9f41','da292b3373794fe67dc15fe6092e40e659e40d7583a83aa7d9f7c888792d6300',X'20A98898ED1A7E05012741FFF2D6E9CF7C21E721B123CDDC711D0EF53E6221D30FF1120E557487671C40747F560075B9D167177D74D8DF2795B903A112B4FDEE54E3E6314E8F61A2866DC1280884C247E080E81AF349B431DD12C42260E50CBA38A507DB4780C5FEFFA06FB7EFF87D71890F96C97B263BFB142C824FA1E1A25CA123DD6CC25C212B08722B9AFCE4938E9B43C2AC156954D7D51A4214569306',1804669200000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 073bed9e-ee75-4b41-b7bd-690d232e6d62','933cae0e234f598dcac3f756ef2a33cf489f1eab25c432667dc39526ea50b90c',X'C68DCA64E36141CC1C279DE2741E6C1EA692FC82D9E60DE13283ED0E00B1556954F7A7AD75E44235F20032A5B7DCB021B435B28B01E13C91DFC9F3612828E4A05CDED048107FFD8167177C7F65F9C8AD1F5333D5D3E4AF6F281B7FC9EF434E705DFEF558E578CC3A8882865D6B3B32A8C362A41D3CE30B5E830966A4147BF1B3FA0C4F771BAB6C48636F42989B3A22F4C7B934AA28BE4DF2A7D8FF82248875F26F3D453065C049252388BA71A0A737403B24E3505EAFD24CA1A2588D00A5ECB076756297AF85CB12E0F83122289EDD7D7CEDF56C28B175EEC41F1350F9D0BF1D1D76340F5A9C84535732D7B296CABA9A80EA466A8C64CF2FAC92BCB8476029084BED7E6C431F8CD44E3CAFD8888FC2CF2E8969786B67A8BF0C03483A64F7D11CE26A0E8F4CD358C47EB47EBE51DD5883A570CCEA82D08D9526D1D691ABF35E33D8B71DE9CB4EE451A9C8F4CA802E5030F7687B471681446354FB5ACEE2D679C49D2855461307F7F4FA9D9A509ACEC9972BEBACE9D014D11C9BB18852D763F8DBED5AC3A55962B461AD3259E3FDC6A36EB0719E160F324CB8E61139D848AC7C5122AF2BEE93FC8E0827349258B4A85CF8191899F75CC760E047B6EF7DB99232C864CF436C4410187074F416BB7A3195FB126AEDCDA11923C8C4A7F39463C2F1C7E2A23DCE7E06C04F66A8A84B2DF86FA41FC1F9CDAAB6DE06118F7541E9D4E95E3E24C0AAAEE4F8B5F148CB5098E6D9AE0187CA3B3255',1804669200000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 2683edbc-163a-4f4c-a6dd-a0efdb8f08e3','bf3d73df7a6cea055a344a959b15ba5b4cb863310ca47de86c53b8f05b6d010d',X'3CC8F68CB6C023D9408F0BACDD6EA81E39CA190D78451029AE01E08F499CECDF7AA91F41D28F1F6E25E5E68FE589C0BA51EFF5B149C4C75D8562B6904CE2B7ABD63A0A330812C1CC435F0AC886DB25E6CECC4D901CBB52CB542A04FA323451DA16A8793B728BBEF8A98B539B90690E9B3FFE5E26B4DDEE8D8B957A3FDA0CD6163FF3A299784FD163CE51161510E6DA3DA435ACA2932543BE34E559180B1BE9E91C24A24250F9346E440CD62BB049E1A6ECC933D82DCC30C30DDC219257B66D02F6A17C5CEFB9C50B30E3E15A84E70BBC3AEE24E45860AD',1804669200000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 3d7fabd7-d218-4b4a-8329-e608f1260d12','fdc737013b2b0c74991ae8f1c7a1c71170f6b0540f473ef89255aafdfc3919b9',X'499C89942657B31761A2E39AAD827D71CC7A9BED397FA2B4D1E005E36A9740886D86BC9FC6A9C30DE0F0C395FE6B7CC8D103AC2D0F01EABD3B8D69A8F9295DB0B206C867A14A14D18DE010ED44B7B7B3634ADF6E55AA10E0DF4A25E938EA88003DDA77E66FAACE0B877F24D9BB33E1DD0D0D9FFB2F699BF5B64455415B9B5C2722D2D128DC69F56DC6992924C8D708244D117F94DA1FF0B03AC02B79D43FCB',1804669200000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf fea3ba86-3c0b-4efa-93f6-abfe277d9d92','d16b8bbf136de06848c56d3776c66ffa9b50b998ffb571b1704aac3e426dd94f',X'435F2D20F31F45D88465828F20D1AC9585D5620D9798F18CA68CF99E717AC9377E87A69BA0DD02A4933AD13FA8BBF5458EEE3DFC37B5748E54249648435A874E277055F0B60BC15ACCB8EA7842A0A0F3FE1B602B0E2F1FE717646FDCEDC0C3626945D10C982985B99B5CD645C2390402C5CA62F08B82458DE2E0',1804669200000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 1d5757a9-e97c-4ddb-95bd-8a4d490eb842','693ad4e2fbf3cb9f1e4a85489ee5a764ed774d1ce0aab274f1eee775d736fc7c',X'B79E0F356200D8DF827D3C6C8EBEC5888773D012844DB62E586025A7555CFF1DD2B6508DB607762F7505C7561E4A046FB0B9F6457D1A681BDD5FA5354277C63F6A5A0B9054EDA1A1C1752508870AC60057ABCC2AF9CD9366AC9DFDB3A07D95B7BD33ECCB1A9960BA97F3E6520A1749939C7359BDF42B3AF58081F9CAC89B63FD61AD6322B817F83F21B7168C0134439397106CB03F7D4809C775D4BF5642156EB6EBB06D681A5312C1CB18AF10BAD89CABF0F4AEB5455A9D63',1804669200000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 686f438f-96af-41e0-a4bd-ad41c9877681','ea557ae2e626c2add681ae9a3372af8e047ffee3d609f8c789bdf210bfa69213',X'309DEB221A46276963937E4D0EA2B80E581F55FDCA9919E3A2DE529C3D13D6F876C3323054AD099FA863B9D675D354C55B029B85BD46D8D5D6EB624C092B04E6AAF8FF5336EE9D43542A48C0EC5BF4EB73BEE20858A12E4CA7CA6A8CCB8CC20577463180024ECB2696F0421CD8BD29B9D66415AB299C42FD2906BC8604AC10302AF910481C219150BF135997AFDB46472CE58F88E5ED835812778DB1686854DF6ED125F88D5E97137A8EEA9D8725E9D48EB1E6EEEFD26875BB12CD7361FF8424FA2C7A066191FF209143258A567BBA6754B004E6970C221A16E21A0CDF23E5838DC64A99D7A54EC4BD6AB5D076C4AEF80507E7C0B43427329D8FE34F02CCDABD6D2FC920CCAE3B0B55731DEDB6E426D891F051C7E9ADF2E07893D1472E913C9AAC619F002CE449884DF61BA910B095E433DD2B1F2E45E04202C69D',1804669200000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 942a7430-b877-4064-889c-b5a5adebbb33','85ae2a133808776797d5c2dca36876ceecd7605c766c80cb723905a451aa531d',X'5236A243CF27773FBAC48D1145709D3AC3C162E0688E998569ECA73751AA5138B7B9D2E3EE1C2495520E86FCA2399CC9C2F379ECE36DC3A062C82DF5CB530BB18D582471ADA87F3DF0F00C582DE0A4E3E3A5107467EC92422F6981DE489E9FF05AA1D7DF416A37DCB231BE27120319A3C57CC1EC44F2B9554842C5B91B49A24DE406D4DF94F80D1DBDC315FAE7737B9623AC5A947C4D0F9A5AB714D33F29D6D08A7F42BD54357F24047052BC7CF736900827077A8E78AE36EF45615EC8A9C3542063D0CFA6AAABBB040F3E38873D13F7E8C4FA3DA5F156B768FE16F920CFD8981702382B2E8F2A835A2A14C1E2E57E3EBF7C437C7D29541949A16F1EE88BA5209B0D84BD6B92365B7092AD5494A1E848D810A83279CA5B96E3D744BDA3FE3AF7F122CA763485536A0A1F19F26BBC59A07DDA011539C89470701A7593FBCDF78F656621F19A74C534810F7C9AA68916ADE2D1AE9143AE630AAA0BBAFC90A1B1ED452FEF84D519405C234791C81041ABCC45146F0FBFA13E14BE1A6D9FEAA8E0F13187B4313A920D1F17CDD4FC04DC76CC212F1097B9',1804669200000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf dd3e8e66-f851-446d-9b1b-140ac1ba8e23','5266b91fe91209bf5ac27f3a5b9ae6a7b517caa5c63c2d08542d0e66ca3418c2',X'BC9E351F0AE36513068FB9473DCA44C064D6C23E7BDB6C7CE81D5C16CA22557DAFBA74B1E1D8BD8306637A60F72F636381E3D6D573BBB58ADCECA2C67B3E463FDDBB2E8153B74C34583264062CC570D2A9AF6526D8FD1001A682BAEFDC268D1A932453D9FE5B59780ED93EF85AF9EB46BE4D181E212A540C79E7A5030171A9E9E0075D863743340C452DACE93F0F7EDE28AF0C3260976B6361AD8177F157E3FBAC2EA4C951515E68D45916FF853F0EE055E1',1804669200000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 7b3fd07f-1d0a-4086-a6c8-d05c2e54fbf0','b93654ffcea3e6f3b1fc4244105a54b3e162f543fc94981efde5e6b936573be3',X'4227022D657139D1D5268707CB27644CA6D3D3B0A3BDAC6E3C2882ED88F3938B10AE6C8350C85FAD547F6569D3ABEF1A39A330E1C23041C9ECD0E57066D78D151FFCA2E8913340F8F36C8D8B31BAE598C774D33D26E68DA54EBEF8E96D1F948063B001DB18103568BBE85F26B5C2D208FEFF916F407AF8180D32250E43C6EEEE6C20B0',1804669200000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 9865ff37-06eb-4a75-915e-8d377865129f','e9edeeb9d20153dcba6aa7601490fd713db61226fb7bc51db85bebe2f5afc09f',X'C71A7BD7F968694B04D646D312FE8D765A581BD183A4A895A64700EFFB54B4096B37ED4309838134D47DA4267580F47ECB6208D2C4CBAEA27769DB47A6BA83159545D4C44BE43609B92F0AB6CF910030E7F2B3B5877E035264BE167A0BF58FEE201DBECDBF9325DB8EE1EC7065472D38C143231A2DEFA16CFBD6ACC82E4D0D3B76F8430E64505CE9EB34E5921F337055175FB43E9D9445AE9E2BBF438D9F154B7225A0DF45E071EB37704275BEA8846B831FB973C0D7A1E23854BBB444E6B8BC7B5A06172323C558732D423DA9517000957CF658F2A91845B5878F39C668E770F70852EBD69926275C433FAD97FFBAA580F9A292FD062571D60EF60B127A2B1332F18558EA47969118E7FA9323C1A0ECCA79DF8968C3493648DE39ED8E461B87FA19CA56A6CAB16E9C9DF13B51156B93704B8248047DFBEEAF7276D752F359DDC80530E3488747E56643BA772CC81D4BC9D7789D4670E7F42DA304C6B7D293D570717E1E6DB905A8F5034739588440D6B4FFEABE01CA7430ACC09CBB8152C363B9E182355FF4054A686C75C06F86DEFEDC2AE7B4F713B73350140A5025B0EAB64AA4F4DD11022A5182C69D6E8971476821398CC3F5E2',1804669200000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf d7e51892-d469-41e5-85dd-54a47d86b4a4','265de0481df8d5e9ba98bffc72c26b27ad6e2cc14738c818ac21adf460cdb151',X'296459C2D7920B6E5E471669887992C795F3394E2DFCA4DDCA9F3634599FD42FB099851D5AFC15A7D8692C02881E8E8001247B94E923724886780A0FB8D8E25888D9AA863DD9CC52BBF62467A98B13B11C19C2543A24B3C855FB1A54369B950985E929EE00938D034FB71DED8B089388FEA444CEF6A8C96B1ABF15D64AEAAF228E24C008D27171F57F77F790B5D5B02D9D2A1E436889109DAC2B732492A332FD0F0E34040C77EA808558A0CE1EFA2F5EFBDBEBBF1D6C42D5696CC3CE91934EAA6CD8F15A3AEADF0DE7B0FA0ED722864C95BB2495D06CC0AF92FD15A3258089C0BE5836323D6A95E9EDBC5F842E218A4187F2B65F094F8C22644A78246FB5A0C3DEE6464D2E6B195109241E2DFD08B4D461C9DEEFDC481E2B90069D59725C47F04F494164D0B242841A6483F5F979A6092C0FC9812266B4CF81D2F26A590A606AADF157DC9E8B47E4DB50E85572CA2F645C6858C5BE64F94079DFA43199E54C9E4212AC00F11C8AD0AD037B052C3CEFFE66024C683467D8C5FF9FC4757FD63CF2ABD77ACA9711E688E703D67F25E11B5DBE9EB49BE7F9E042EDDEE183B87DE1B98427B5A571855E01ED47D712E9462394C0713FEDE0B500A2B49B8F9616420CD121683294A61172A5CD0A6FFCF13B34B433A1CC7B8F73252EA040E8AB6A09D525C5A81EEA123212A5B1585BFC5B1A353133282E14FAB692629E3B7270F2ABEF3BE02D3EF8B652A1E91CEB03851012DDD568D694321EC52C932F29B727F1E1193BCC159A0C54F1AEF17FA2C2ED8CBC85D06DAC',1804669200000);
INSERT INTO "replies" VALUES('usr-v0kxck6d7q4c 36449e08-5693-45cd-95e2-5aec713e3a1c','49bc2b66f7d13db7bde4436f6e5945931e0977365b211c37e8ca70a7d440dd99',X'BE13E0682E236C6F4A23C192A2F06232BA89DBD8F060282C8810645A405421F03B60B79F1FE67C8912BB20855246BACEFEDC2F2FABF3DA7E6C0E15B56518DD7DF6CBE89F1254EF9537CF61E119280ABE2B8CE8290F06030C6B161F9C449E8E211967F1254EBD02A8EE91EDA584EF5E56270FDCCB8428771551980623C6713ACE707AF77B6EDC43CEC90804746525892BA819102271642045C9B9058F49F1108F4B5D7E7D710BA96035B1652FC25FED2E21670E72DD1656CD9E4AEF6BCA65E186E16686C85AE2D4831A99AD5C9F26E8F4039B91EADF75D7FB93D9715A7A14EE866BBE74DF72C3B28F2B1869FBE3CF58CAA9FED2096A5E6AE14946C9B35482916F777CAD2D2F21599DB71CAB92A79BE3D9E752EA0A06AAE9BE91029B60B22EBAC8B091940DE417879994CD60B98664C29FC18843978BE3952885B30FA5AB2D4B5030B2CD63634BF80D4714BDFA767CF402A461A8A630351404C9FD423EB75D88E14775916EFA8DEEB807235470D202C42E3D813817CCB89C64D1CB6DFB7252F6CD1C312F3B567FEDBF975A511566F31B047E89F86C3ABD347FED147AE88119F6100361FF61F4102E156E61505E983059D3C2CBA6906F0255DA86E21D41B13B94AD45ECC3920965EC2CFF937796C243CB366944A749E0795F9FBD8F718E5E68DF69EA7118965670C4DFB30ED4D99F1AEDAAE897E1E52049E19AF9DAB647E76EB9B9D43B5FC4F35BDBEF7532ED26BDECDABA91F2252FA0F6C51376EE4249A1662056E519141322FDD5C07FAE9361213182DE3FB7457F79F9456EFF06BE6CA3342DB7308C6026B67CF9D922CA4A3F44920A912B1F2DDFA80F4A918AB6E4E823772BD513E2A5FCA7A5ED306A6908AF2A1CBB4EC23C1726D9306CDD16702F9F6CD7E0E6CBCDB21238B94C2618FAF316413A2EAACC6235EDA471DC71FE85797291A8C741DC2FADA799413F6E697871C3B0536F3D1632E93F1072C8D54CA214B230387D2DB8839C9742B756CF3A7D20333F1387DE8F31E3A355E674F8425678FE24B7F0BD44CE43509FA44B760B25B9ED5F40431B6557575371DB579BBA2243F232A18E9A6325B03F32BA5503392F409C5461494FC0B3DE9690B02AB38EEF75803EDEBFCE6EE32BB761177A0F46203B5FDFF3A1BEB44CB15CD594657A37058D08713D001753D84EAAAB8E58E4F0',1804669200000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 049802d5-9dab-4fa1-ad41-f061989524a4','c32da1bbd416e0658ffe0fa93e1135bb438425e3107e01a98136a05def82212d',X'708232CEE1F3DCADD566BEEADBB17F72FB9E8CE0CB6FCA1E16BB9E454B4A36C18289725F15F21D8FEF972E9F25BFA906D0C2EDCBAF587FA1BBE9D14DEC6B7D03662EF9BCB9067AC0C76F809B4A4BDBDE493EF7E916F56383EE5F83F7921F873F15D5CF4777C235B92D09CE4EE25A795E7A24142E60B989032D3065679F865CB36F974031C67EF840C8D43F5AD7788CC66237F5BB3D20C7DEBB20C5A2B88A55019F5E8D56E02A1FE438B758FD4F7679B907C1AF1214D2E13183FBAE712838',1807351200000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf b9f7f544-a07d-48c5-a45d-cfb28f99ebe4','45b154ed04b0e6bbd896966d68f9910b6485c35b519803d83d912ff805287722',X'8A173F8E810C3D1810FF129ECAD8D27BA97204C4B27A257FD05AF729043C3298B5A74E4947C5BBD9F4A66E9900111BF0AB31B5318450736D2BC5CDDE9DA9D2AFCF51AD38BF7CDB8C6BF96902D5EB1A6AEAD299985E350545B014F2BC410D53C89F49A27E2A6D1BF3508158020AB8BF038757CE5CF737DBC9E5838B3B8F30B339853A02FEC4B7C79F6D6EBC1C1E073189ED353B94684B85FE557CFA031C28A57566C7783F85B0805CB0691E16531F7C2913E4C85094C59D909FBE00A2CCDB5FDDD50D3541AD99C361A79B0F76894901BD3CC237EAA90CFF4576BEB5DC7B3D9CDE210097D89CD88F7002DECC3D6270AAE825024BC2C9565389986A5F5350ED0412F7AE99A7E9E5E2D740131F0E1350E4D3322DEBCF9ED012BF585D2628E3E2161EB3589FC081C1FD470889A35A5B740B98038EE3A034C0275874B407DEC15E354540F84B11B791E52D22F6DEFB18CD08902048BCE8C0AEE94F407EDCFD119F4BDA019FAD7397243E8B50C1D49F6D32A9BCAB55F36DBA898BB1546DECA5D8817C56EB1DAB699DB0B368E6E468E1BFAF64C13B29D203CD528EFB124525E21E18803820D80AF21ABBEC377CEC9FA2B013E0CF08775922A7976C9C003490A985896C0629B1D0184B9D35ADCCB720CAD0632F33C7FEA2E78BEC82D467A26AA5B44E5F6CCCE81075D76CADD9CB0F8C2E475679F7B8C0B3ABAA86EA00EF8FECD5D61FF83C58552D48E49309FD87C5872E05745C21DDE69ADEAC5FB36670877C5E345D3ECBCB6723AE95D7E646A86C3F92B19315FE387BF28609BC6635BC1B2D2DD6CAE30CF07F7CCD',1807351260000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf ac95ae42-69ee-4311-af30-da26e694b3f4','088e73c69131680b2637c2d25a8738456d86c61ae0902fc5b8fe28f67d34127a',X'3B910622A316D95E5840788CC9CB791A716674F2313A658D973F30D3B95ED62D77726B6D4304BFB324C2CA32D371F1816C20B468FC4CC4E248E5B9B16ABECF21CD3690C94E1DF4926B76490287DC31CDACDC744BA391D33E6008DF16A86B4111FA25763DCF784D57BE06AA66D4F3FFFE95E9685573B2F97C5133FA94EB7369EFC68A659B9D550E6A83ADD0935A6BC143EDEE7E47F83692C1A596045ADFE7F285708358B8033D52E639EC96C16ED0DF572577BD7FAA0C759637CCFBCC5228CA88595B2DB302D46FC5919901AFA21F63CFDFCEA610DA304B4A43BAE74A2FAA14877E75C86ABC157539457DE1AEA4E82838D8A2433487812A0889D5550A60EC1F05111924C84F2A64B9C9E27BFFBCABA8F2D3C142297A77A5011B6EF23607E0623F04F75C166B96AB076E52ABAC53A004A21C0B553F7776507B4E7D2EA6AC9C7FA14609461DF719F61B9C3D451C96B5F9630CE0540DCA7388969F961C626349A4CA51E9D39E040EBC5B9B80CE008D45C14CBAD611E6F3538FE01087A7BC0CF2F0D7B3EA0A06D03D0C236DD490D70D06FBCBA469CA1562AD0BA73743F858AF0C1511D1E66DD2D7EF7E7323E137F18346CC9B9FD4621C77FFAABE7F19F747B8EF230CAFAB1E396E64D25FA2FD93DB55D1055956DF41DF17F76B9A103838289F04C61D7E10B714ED0E5FCF263FDC368911E5BA40BC27A77F45BF1F63EDDDE8564AD57F2326DD612C34A4453FD3313F17D9999A871F3B1EF17F',1807351260000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf f3503a21-fdb1-4b24-b6da-de07aa5d659a','21119f96e11e1e805d9dacd1d5c5d08d808685ed524a0c1c02b97af55a066712',X'AD6BEAC2995AD7B2D6A8515B92633FA65C3D7B93662FBC2AC08906E4A912DE289A62B32B5CD307D9656AA9F6C372A9BC46A5F5748C3BEFA85C9353E09C8CB67189F3D8C7841A8A0C3799CE46E3A290C4CE585B107546F92562081751CB51F6D639D387EC0F4BB72E53B6466449FF2859CDB77C190956C13A308DD6C06EF7105BEBEFFA9FFAEBA356320115B704741B44B69A494C6EFE3553221C7B795BDC52157F0EC283F79E3A748A799B1BD09EBA38D98C0CF36AD3D5FD3DC84FA61553753E832DDF145832061401AED9E0B361D8EA595C10DAD58B1E',1807351260000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 5b0b8325-aa1a-4f25-bd8f-2090ceef76de','7b975750ee994618c760b5cee209b3c6e35a3fbdb88b500fad2a9a4de742b432',X'5B141EC526048B0649A3C916E3E221C060B15632CD33205EA26D0A1E48839B411341843BC5FA3B6BD95EB4DBA6B6CC629584CE6E5DE20CBE39542A81F0E7340CFA515CC76F72BF87FD3A710454A4D1D9CE4FDB5966AD5BC1B592042959ED4E7EA6264F636BC5503FCE08B911B6710DDAAA7097A7F5BF682A6EA530EAF2041F9212B06E0BC68244F9443E48FEA38B4040EB41CA87815D8B4BEB40E08D12BD31944D5F4347906A5A',1807351260000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 54058b40-0f2b-41dc-9cf2-6c3d1ea5988e','848f581289d70e82ddf88c5c9b07a3593ffced0648fca4f8ffe178d8c2a44acd',X'9CD675E9224B4319D1B32D6642330B7F37001A499821DCD62A37D80BF549BB812F067864CB94BCDC576C8BC1F81032F6080B9EBF93BA9ADFF9D40877780C70637959493FE7C72426A7754C5D7E8DE8DC90794B1D85FECD903D05A980FA51DF3C16F75D1850D30F46B052998693CAF076DEE21D472A754DC82CF1064CEEB43F3A406EE06D8BE323B60FFAD321433908B40F5DFB81FD5D60784BEAE4D63973070D5F6AECAC5A97D206C35C73C44AD9643E94BD7DC9C8A084B1CAE554DC3219311208FA1A47A85E6F4E6260057DCC8C600D0241ABBFC1BE2E1CCB4294E287BACDCC2581E3E5A735DBFB8BB9C821D60FDD85DF5FD16ABF4F1CFAADE4A2DD41835C1B8BD42BFCB0A546A55DE2FA8BBF2D61C40DA3A11C2708D663BE70D4D71E3B63441982252B621BBA8CC6E12ACE1FB1ACDEF15C0C561C35B2778C7CD974F3B9DB689E8DD9DF0D6113A31FA7C235EBC7E358BB7A8ACEA7476EA32AEBB8D3ACAAEE379EEED45BE5139AEDCD568E75212C0BF65EE266828B147AF0F1A58BB7D7A9D6A7606B434609AF0CADC52A64574A3070205D453557D3A1D37B1C5660CA886B3BA7CD17520B4E937F88025859',1807351260000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf ea8582a9-b39d-4708-8745-1087173060b7','40e59dd579de01030b8bd4da3241748caf5baee238c14b7f337f2bacd9f84e9d',X'3B8BD76A3B83838EA1197185D98CBC4551F7B995106EA9E091328982D50059F7871CB90DDC9A01E9F4EC368E4EFD913534317F64F33C2D3B928D33FF26411A02D7E64D5A034D71F5AB7384ED7D923801B8F1A9DEF8B6A99173B79E6761A89BE472D05DBBBFE2BF431CC3FCF8F709CD98F08F0E7ED6A814EE2848CA2C54F864E88046BEC2F60B3557F0A09816F7213B8B035ECA1AAC4D103C713BEE4F011350A4F5AD1120C5E67CD86FEABECCB9F8BED82AE4AB1301098043472DCE894AEE243162DE3AAC2957DC3AA9A5C31E2338632502EA52896458504E86FF2F81A669B2021B',1807351260000);
INSERT INTO "replies" VALUES('usr-v0kxck6d7q4c d7124ba7-dc4e-4b87-896d-d6a75197c591','ad092f80e22cab082dfd0294526ee091b41b8ab7e388b816f923471ce9e280d1',X'7F3B7A6285F2AD100D5DDB203FCE56BC8E873515324CCF27D4F2919EAFF7DD0A2440AB755D8CA77B12A69F67821B099CA7A0885B8B654F9F97909A057725C9327F89C6EF674F28C7667D5A8B648CD3ECBB69C24E9E937E0AE1030B400725D3E93CD0DE64526EFAB663DD93DB2C0F51A3EAFF4A68F9173B705E8092FDC18975A65182D68D06EBABD5F848E179F6F40B9A0627F9C167938CB501AA4BB6351BDEF08838B2A2A049997D388B4C3041DA4616A77BE52D106CC024BF0A5AB88BF74A548432F40AD2E5F0E5132CB9252E3436F23B9F46072A1A3E5895B3FE4EAC52084CAD919E5D213ED136E16BAFBD08B0E8DEB237274B8EE46B9CA087152DE533C6C9EA8B95F795D72DAABCFAE1C6300B19710985768E3DCDCCB0C43D2153901AE594511071A3C0',1807351260000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 245c22ab-9cb4-4b51-9e83-4b6946fd7104','4ff2b23f76e83b0fa6a8d60d91e7d9771967960fc916612680223b15f02c0543',X'218C5FE70CDD5E93B0FCE382A029B331C5F6D25CB4AC5115220FFDA16179D809A04F1CB3D8FAE04903AD56D87974B93EA9F74C12713C54E17EB60088416C00BD5E8EC9F755250585C6C71E14BBA3385A37613E20F3509D321B6FA36E24B88C0596D012ED8A6E53BFF0672225AA81376920BD680AB946E7010EC2F5B09E1E3F53C7D4F1697BBBF1E7B63BC043654FEE04E4CCC4D1F682169A37C1A15B33DBFD9BBEEAE434F62E5896FE67BFECE89CAB31031F1ABC2FD20149EBFA99223A09105DAB68BF2286F158D91CA020EC4BF7185452248D60CB7013A027B2CF2DB6FAC3193C796A672A991FB583DD12C41ACC319134F5D4F5383A531C1515C9CF834DBD5FD639178A68BFE1392D2873908FB266C6DDE5F6A134090B1B2D4F02723B5D2A2602D1CC2529C01FA8E1B5E1324F1C3CAC57F2AA070C8679575ED3B447DAB5220C8B752314752CAC785CCCB9BA3F1FA4CB5164FA48DFB02009A3E0B618345CA36A15D087D02296FE9DD0479064E46722E17CDBCBEC6C9AF9923EB5C27B90B02C587FDD1F69EFA0251FB7D57B31E087668A65340CED1262AAED8249291C084EA73C0409DF37F7A5DB59A3389850FDD3F0FAEC27FE82F6E4DF72A3DA86B3B4AE894F2260CA579F194BD2EF',1807351260000);
INSERT INTO "replies" VALUES('usr-fe6dsgxfpyyn 515521d2-27df-45df-8193-8f64bf6316f3','aca96280c007157bd164a59bd5cbb29e817fe271ac807b28cde058cbba9d4b77',X'D8C718E501B29E4914593BB690B27B6BD37D4752C0846E451BDC205D83BE8D471266AA8C3AAD0813E86DCF4A7406100BE774DF3341A2834ACE0253F6365F5A732D19F3CAB242F10F883EA93E55879AE71DEEC966F851AD870DF557304944D3B11960C1BD919CFE9EC644CF08C021E6A2BA6EC3B11E444E8AA07584D2B66A1A07CF409CE0A3C2748D364374068864782C8B7451E6A0E787297CB0206CAB233FBDEC30B19A9D158933BDF02D64CF31EDC283AD313EEB226C648FE224C870712B4BC1ED540DCECB6D97F4FA64757B23D0C2EFA1DD345CAF19774B051EA618195BDFB658DE227738B12E5296E795608FDD592AA8F1E879A6BBB01CC73452F331A2A745A29BEEAF393EB0ABDDA75FBB1729569F19321F467E75D05A6A08F5E90FD338FE1BC26846D5905A76B82A3D61AF22F58FF178F53F4B23ADC455A726EC17C29B4819DD575A2511178284764534AC6642252A7207CE951560EBCAA04670DDB55B0124500CC743C82123D10D2EF7FD40BC856DCE5D24050AC938F3D47C3726809BDEADE5DB11FE2674429E826F8CB18D7C6FF0773CBE503F85D0AC32ADB2D994062B0058BE61ED9D27F9EC26DEB134D96352F994BA288ED07D431532187FB976ECF3C2EA8C7B5AA147BF30A0D1C10C320F0D42234B4266126D2D8FA02884ED813BC5ABF979CF825E5B5B4EEC85642D146D1E374CCE52555906738DF8B3CC3F30342262BC4186FA729C4E161376FC2C2CBA241B07004CCEC21987FCD063DBC9F75A681E08FFCB0AE78632F8B0217DE1328810186C6B10FFD4B72A6145DD478697C3CD4744573A44F621BF6CE23577887E6B7DF62B9B3E064E256D2D583285D8C9D20ABD4943F888A61B4867658FB316BBC6E9C451EC001D71721672497151D10E65DB31C60165457C2C5583BF08EE8CEC93A3A8FB20838EB05D99450F4654B163B51E8749480CFCA7CEF73A3F81895B8FB14812170EFD5D8AA0BB01AFD4706160CEB0F4AD6CC540E08A7F603EC5D873C24EB3BFFB8EEE662C81863CF9FBF9B69E68F78BB9676DC06E12177FDBC2106DC77184224AB4EEBDF38FE32DF7A185DA5B98483DCEB8001C9976237B7B9EDE2C4E4CA1CDD3745FE536756216A3204DBAC5758607E6C19C28014118A49A7A0909CA492B22AFB66DE1A85DD457B887490790CD8ED94C85ADF4348448B7F2C90B802B68C749B5800541DD25806FA2A77406F3D73439F5CDA184330495B77D9470C4467AF1C92C33C5896DFCA3DE3D964769EF2CFB7F751803D79A882546AC151A753B162B60981A19A16D2AE6A6DE0DB68F0A8644D7FA20C5CC2956F3867315E50BCE7D6B1E03604352FB5BEC19A114DB324385C0443FD3940370900D3439613C27D50717CBD217FFA7BD92911A7FC27C1B6BA83A15',1807351260000);
INSERT INTO "replies" VALUES('usr-fe6dsgxfpyyn f7b7d7d2-fdc2-49c0-8fd7-6148925091cf','c6d320e12d272838bd697c86fc56b38ba8c59ec2ac4024ac481e6c02619e3d0c',X'91B0001463E3F4598CB91877000AF634D01705FCD92D278C779E5B3817B422DB7C33001A34DB65AB122EA02FF009EE4857A796079CF1970AA070C42DB0EA2B8F85E1C60A3FA9A682ABF8B6107D4CC0609E9F54B0A4481EFD9F06E82C36ABD42B15C78E1FB5849EA28FB05CD5B08C86D90045EECFF8314E908A54724805ECA0654E76EFDE712163B7DD5E53CD22B77DF11DC1FD15D00CBF5BF3160005839949D71A4FBD5FCE945514BECA45FBA6B227181EB1DC140D76D9DCB59FBE3E6DFE7B8AFBA2597C356921798734486D69AA8F625B46ECA1D144D9045D3FA723DF84C600C71B6ADB752FBEA5418FC47DC7CCC24FCA75090DDF73D4919F55AC5CCFB5DCB7A6FB15',1807351260000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 30cc78e8-c8de-41f2-8bd5-4b162d83ccc9','c7294dba47ad8b892b3f0caa93f060c8a550cc466d059f4d087c84675e4c74e1',X'33442555C64FC366DFA8EAF61D742ACED5F6139A9965542C0F45BAA391CDDC2CABAA09876A065E474D1C4109AB1E25322E7600D745E08D1972B47AAAE928F9537D61C23BF23ACFA0993B6F77FFB771371F409D9CE71E2671DBE9297BD665DB18E51BD62AD7218D9A794AC6D5E59781128B7FF4ED9F08CC6846F87C13292163B014111A4905646788AA41FEC2BDAC3DF40C559AD15F36A88E2234505789AA054751E19B8020BF32BD47D713FAD3E4632517F2C07FD298642A1D39C08CBD2FE07298D36BB340237E37C503612268D2752A28F39E87AC28F0DE32E21E7F74E5300B538DF292E1C963D3D9AF33FDDEB569764A523B3A4AB54F0B46DE6C19BA71FCD1D40715A61A961E6831129E1D96AA2FEAE3208CB5D9C4DE798DF9FA62B0AFCE32076BA58ABD5932A4E12455788E58451ED59DB93AC530C530A7C0F5D55612BD79797FDA7B4B1D912C57DB039A2950099B29686706B11441415E15FCC852C002B1E7A0AD8369505673E809BD8D7E1595A3DF8304289165211E06E5E1D4CC79479837221BA3118EB64DCFC30747DAC4F4E2690EF50926BB4EC9984B1A0E6180FD6E878A75856FC86AE41DF0FE2887A9A03D89CE60928953CD8B8AB34DC5C92C3F0AB93A96C99C080E8FBA84AF4624CB4B68B665099C1F08055B7253B8E56650A4EDBC37508E8EFB54C8E8660CE9699DA199357D648E3A52A30C2005909B5FD914B1EA1E1C53728FF07991F01EE4D4F17E7F3AC1F20469AF9AE8B5F86226',1807351260000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 5b9fba1a-d2d1-4857-9c5f-ac9aae369ebf','15d27a9b688511269e623da1d8786508024984d8f787600b796d74a3b1dd07a8',X'258C7A9E2D482DDED7730D5A372D3F5E82C1D5EA1DB48B8BD48725BD31052346ACF8F35DFF5C4CC4588FF9D470D997596C9F525DAED22B9A45AAD1D623AC6DC326D16E06C4D6B2759727381D5F2F4E610839A265364E5742D5B415359FEF74D215F60095CC4BFF3C0A4EB93C7005F177A9826B1B28D82CA12090D81D0FEEBEDC33F3123DCAFEEACD41A475A6C3D52FED8D5024D7E7960E0EE740BF372E92060D2303158C49DE1AECB4D60C16AE5D489A4C3DD7388B01FBD2447370603535FCEBC760428A38D354948DED5202811D663AE152975B9871E8FE9F29',1807351260000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 3224a109-9bf1-404c-a665-7e45dd6ee39e','7b926f2e2e59e879dce4a7878f5e9610c62dd93cd0503b3b418de1a954214ff7',X'3C06F23D4D7392E441CE5A3E889492939A82CF08962FCED32A3EE8A566E777258C7D9D42BADB8980C4EB4C45331BDBAB1CDA6A41B4030A67049A53E2FC68D1D33765166F18435B3E381A63BEC5F1AB38DAC5BFFC089AE5442EEC2F4E5F14F1290483F668999E3A4B99094387C3B7BB04630094C600DE5F61F246710F68C413C6C24A69600180532323237EBAFC555C0219F69BF59BA209B61B99836E2AA12E2416D931473C094D08868817FE77C1B505B488992310CD461AFE283CF684AAF585BAA0283BD662F03B092575ED13678E6B5A91A3515D105FAC4BE72CD4939234F678BE7DF99A8483EF17BCAAC474B241A588711E543C96197CBBB578531D99F288BD2299E964862AA5025F7F1073F66A15F3780CCC52004B89DCDC6A20FABCB4D45F24922E2FE6D5EA048B3DE30EF26140F2735AF1090B80BB0E3F6CC0F141658543B61742B40FE720DAF8988B8CDFA06823CE0FE358A5B03675185C8F417AA58A26DEA147051C407C0CA3DB447B90B5AFC4B6AC07B3D484F979F854A94C9E5B36FF0E808D178A702813A87284957E54512F08166293B5F51D1FD909980334DA0307AB337AAF23CFC5D82299B377AE53E53AD55A4EE5EF0886955B380936A7FDDB076EC9',1807351260000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf c6bea0eb-0991-4256-ae28-f879b3b4d969','90b12305b6a4eb91ba8b718260676e5623e5a7b4ef441d1da601809939ae0835',X'595C9416257907E1C70FADE61DC28F2214FCD87EB3912A9D976481846A294E9005B3FF5A7FC667D9A491C7EB96699F098F6512BFD4119292637A2BF765CEF80971F1203DEDAD5AAD3BE206450BB016BA0D03239229DA7394A7BA578B211833E6E3BBE91AF64F48D82945D6E76890BB4B4492ED9A549A6A2460BFBE734E60AFB5780F328F98CDBC063C74370428CC2C0C56930999AD15D30D4BAB1944E176D29B60A60C6CE5E495569B94',1807351260000);
INSERT INTO "replies" VALUES('usr-v0kxck6d7q4c 0b92b3b6-6917-4e3b-a558-da218249b38f','926fe6b6f78cd6a25104e573762f8cc1b628329d0e16bcc39c4bd163c925ef0f',X'0A07A23BFB081E1A124B53CD199A8BEBBCF36145033395E27A7C32552B09688AE468C4A8EFD1CC32BE01C14C66E753EF115CF68A5C4C7F16EEF9417CE96C1620BA4EF6F469F1C46D1DD220584DBF23861EB411FE86B236781818382F0E7A93911471FD558054C575073D2C8E0FDF794DF8BD8D8430AEA25A824EA87E80C7F6124E77AF931188381A7147318CF198323DE8852D872C8962DC80CA1D0AE2744B8A76847290753A9E5F5E8394580D818E07DE2E8975C9EEB3E02B1A0916BCD4183839C9349B3E3CE98C896F561162C96283CBE609148F5C69C9B85C970C37338929D6ACD1F0170C8F52E692AA6A2C5AAD64DA1DE044AA688ABAC8E3325838C4743BDAEB0DD05B04CF38A2A5330A4855C3BE1ADA166DF7BFD21B6625B66B456809D56D7A9BFB91A1116E32BCCE80',1807351260000);
INSERT INTO "replies" VALUES('usr-mm4httxn43fy 065f8ed8-3e4f-42fb-9868-ef32a7a28fc1','11df959c87738bc49f3346f3962f398c0b196ca0daac5710ad05d38fff69fa8e',X'02273E4EC4378B64B69ECF2953309642EC1AB89F8892F35B2E5F43D7A0DD875FC9CCAC506D5D7B74CC08D94FEE814EDBCA57420DE5F889C9B0B9CFE7717C25ABDF5FFB3890CF3B4AACF5B509786649D7EDD72987DF41A2C88FB3CE3A8FB6C1D31903F32DAF8685555125D0A1179C8859EACF026CB396F09DAE943C025BAF042347B884CD3EDEE7D06607A0886A4445DB35BACB5E85E52772D1ED51633A64EBA680E246F85645C63A897D38E86B36368C09FEA41CBC8A779060DAC3B53995133D1439F1A47789E41EF2A00085E1F27F4F52AA46FEA82CF87D498F9CB9A3446CE6031A3C512F5AE905E4E87C811E530398674698D79AF18A427A2D5400947AD3C06FBAE473B86F048E676956EACCC0633B02A9C77887F9A646F5A00886250527DD778BB15E21954D28D5A735670EFB820DCAF613A94CB320A977544784B6634BF640B1E6E3F81298C07919DCE702767829CA0A9FF5ED7B81E36A05AC36F0FE754EAFFD15532960C0DA6A159A64C3FEAB117686CCDE7BBBE4D1C9E45169FA469AD9729337A0F8D90F21676BED39562071F83B3509E5573A31CA73D7EF0C8F24A5125344385509D552CDF9B2B7746650CB14125D44C7FFB1A4F3E4438834ED71A5275686F046B3D98BAE83EE0E509108E0F5795EF71DB3FCAFB30295C8DAB156E372497E5328DD4D7DEAC5679028D96F5492DFBCC6BD77BF82BD793E276E74C2395D71A7D4F579E8DA84CED2D96842D125792FA6721417CD83648748BDB4945E79D5A39BCED1561B02FCF5BAD5CC75EAE0DECADD35AB185DCF9BF85460841B4573539C182240F7D85055B3A4DB5AB8A83965D92E920C4E9AB9B99E5ACE4F98C9CC03AC1D6C19F8A2AFBEEF19616FAC3E09D34377C9D477BF94838F8B5C94875E5D3E4300DB705FD90474EA63D44DAF13944038FED42D9AE586CB99967BD3A5AD939B85B2CA5B19ED87D4FC36E6ECF5F6653EF9C3D461EB6CB97FC43BA7175BBA667C61665E924176D36C5C7B669F14D8B0C530E10D12D97CC73D7080534C1DA6F62E477EAFE684510A97A3AAB817CC789F79E62F2D3DF321C4603686C3AC2448417E823DFF54121A75E968FC3154D3EF5F8C903810C1CA75F248817F2FF6D0D475055DAF1EB885F699026E1742A41920C0E9A56453C019CCFBF51D32ED26B82331238A8A59C7',1807351260000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf b8934371-12a1-4c5f-8745-069b08fd3b80','ae2fa2ee72d3a0c3cf3bec11e2d82a72079ac620880b49bb7da47cec83e358a1',X'1FFEF046AB69CE932F4A88551CBEB4F5188878A74C9FD1F71D454FC4312BBF28AE7ECA9F827E80B937119CEA03043C4AB924AE533277F8D8A2D166073A4B409294814BA2283AD12C245DF0DA001CC76BF28431E653A1CF174A1A99BB8FCE761BB3E53463605D02220F3BC49031ABA2503BE29BF9794CACE6A3230D61A12C77C11BB91905BCB11E509E74F0F80255D8F65B1A0A246638BF28AE7A',1807351320000);
INSERT INTO "replies" VALUES('usr-v0kxck6d7q4c 71fc50f7-09b2-4c03-babb-09567e318d9b','12e22cf301bd5dbfa531b643a0b021941314bad998b60668527db00b1ee37889',X'0D2F0338E611EE1E4F793963BF0D031CF37B63F8201712327743EE87557332140523B616933EAB1D7E09565E25323E3734171F4DCAB7EAD4E9DA104E130AD9DCB4932E51CA2A9E8CB1E8FFC4A4CD4ED8396D14B3C738610F1D05656B9FB6F8561AAA57F8A6251047384B1B54FC5209CDD07C5BCB42697260B3FD7B935B523303D1C77CF036A4BB4FBBA4D4DF8BC72F4AAD7653A1CB132D7DF328CB70C4C66A687EF0D28DE94A4AD73C2513F75104FF33E3B6417D2CDD1555542F4B8D86C36C7E027573461D761B205B4F9A4C689FF179FDF276E3ADC263642572AA512D0A2FE5D6A5748AE7CFA75809121C4DD33113F3496CE858B2ED98899EDDA86554A9FEC743A4E71F42A2CE43A04C07FE8EE328641E3F27350EDF9D9DECEA929B9A868714AFCA631E7D',1807351320000);
INSERT INTO "replies" VALUES('usr-v0kxck6d7q4c dcca5eee-79ae-4338-b787-beb11d0962d7','ab408d06f58ed97924e10baf760658af195aabc0c24766e7a7266d3eb06f50d4',X'8096656A911B8D60A044BE0BB7A832733D9DD4392DAC33136A5EE2E05036D73A41CB49502CB920D9BE52EB459D83E87306E12750D50F3A1DADAC5F73F9ED870B2CEDDDA2CC76FA2AFA7923AFD66B146AA0721850CB27BB7797F15BBE88EA8329B04867F111D27D41C028AACA88241E4249BBC92D45BE4246E9462F5B9AF19BBA3F98F0AD121585FF5573417BA6CF440E41682B52CFA697B27FDA8FAFA1EF0BD76A7B44075DAC14775E22EE88ED8E89B8DD5D416C483C4ACF7963BA413B41332DD877FC8291C2BA43582DD75158ACC7AA7D9D7F0D252446050BF0D86D97C740BB4142B3961B44D6818026AB931113EE702BE4F247961CAB38494461786B191ADEAA66BAC622DCB1178A088C5D09',1807351320000);
INSERT INTO "replies" VALUES('usr-v0kxck6d7q4c db80e4cf-632d-4a88-8ab3-bc71101fe4a7','27990ffb321523c013754d7d85d8121ecec97c53a5bfd2d696601a9d03dc78db',X'6E1453F6FF254B4CC8BC4D77EC0DC1ADDD8623F3B39B81AB103AD0D93267295189CC2CD02691BFDEDAF54F4AC4DE2ACB26DDFBFB468985067BDCEDD3F50D1C5D785A1A241C3882F5A10C85AED5BCFB7F8B40A73653572DBE9279040310A2F1DC57C52E9B4F3BF134681112F42F45BDB7EA5D6156905A6A13D99B99B168ACC974776A9C68F3FDC2BB54CD6D3321BB36E971BED7813DC0B956C9DCB757B8A7F2354E49D12E49F558170575C7BEA9663B53D6F6CE968190141B6A7F3EBFF738F4335AF3A4736959059CBEB5548F50EB3A5AA4275F37CBFB5C518622A7FEA61659A414F34888B78CD80D9AA7C2574D1EF64A10EEEAB6609B08D6C796BB9B7A36D856B4F6B93E9901BE4C67FB01D01B0553C2573E4A271CA176735E70743062F474C5DE86167A160162BA7C7AF21D0BF43DDE8DC11F677892E86C9BFFBBB7229EB50E9B09C2C931BF9F82EBA31BECA0AE4A4A08A902BAAAFC14C40BFCAEA183B384F1D1F1',1807351320000);
INSERT INTO "replies" VALUES('usr-v0kxck6d7q4c 728dd9fc-6ebc-4adf-b3c5-2881c764c4fa','22cd89e1d379fbe205bf7399c54d262ccdfc7e7a6215f62065b799694d2d035f',X'7E0F4CA3AD14C6F794041BFFCBCF41A349F8D596F9BEC77F4F315120E3092CEFC870E93B49146E49EFE165F33D1F782D2DF1365514EBD2282F44219B8554D9028EDD9CFF9091C610676CDC9B757A3D70D6F40C02836FE8B83DB3B4BC1CCCA668503B1D244089A444EE572EB2CAB15A073B90AA543205C3F24BA30F454937CFF95311D69A874E29A28384D469E4F37599CDD5B543CFB55087E1FBC935F960D9FF762DA374246681BE61B805D06E2AA014BE6438295985F4D0DB4BF405DCC891C5811EA902AED50D0E7E9C188319BCC2AD7823D0F4690122D545134F845D04142826E0668B6B1564072139D67B7D85E3E6C27582CDBCB3DC0633B6F68C4C89CFF4060049E808EED86CC4A4376462A3648E738ECB4A3501880E27AE154386CE6A6F36E59C86A90EC6A74459F900FB16CF65B5EC73084A8C303CA624661F9654BA2A78626259A1D1679170DEE133AA6159FCA67A31A717B5E0939A2B4544EB36960B109ADE4F6004F45D981420E050953B4DE0CF33D54D3ADB76DB23220E9C5CFF8B29A97D6AF7577ED6616EE36D385B0CB56FE34A16A0908F9AA97668C8D9BB9FE05638573C7AEB2DDF810E1F775461767D9D0701C4B56E540591E4D46FF68F0DC45691F5555A68D83CDB434C8C9E202CD8957DC7B545552B4D406DB849BC47B81C413C822A27DB0DF13FF9BF06CCD899666F62B5F650C209165F843F4DD1C1F8B469AC2E401F2AD00EBA1FAC7A5EE57FA75C7F61DB19884A80C56B09FD15DD35DEEF42ECC7D94C694226AE419D93E3821FCA8F66C77970E821A2A3EF18021D96FD30A6EA57BABC363834327A492183BD6A81591431E514FC2ED0DAA310F5B8A6AFFCAC5FC545C590C603593CBF6DA071ACB6E719834CCFBFDBDB8E645E9DC93A34E8ACC89F37DD838336549975F9D91BCA0DC00B78B5B51C203B92EEC434E6BC99381A9D2FCE3E65C79925E0AB1C97A7BAAB005EF25F37C34E24F5D3AF25A2BF1B277B7F8591FE0B29F7FE0225B46E4F5CC77EB4990CBD5B404B0E835DBDCF10542061FE6A48FD4EAF0103897BD286E3FFD72AF77AF3D49D254C0E2773775F0390246677CDBB540BB8A00F979A351B936F8DE9D3B1179DCFB4B76CDC1F5E6BB01BD4FB3528B534697880590771DF35B59C2E7F732D05C5EA5C4B4B',1807351320000);
INSERT INTO "replies" VALUES('usr-v0kxck6d7q4c 3b6d536a-7ce4-459a-bc31-a95c240a50ae','cce9ad0aa0a7746cbdb8e997c9e8ef8635411c426a2afbfd74234606ba3be8a3',X'6598E12D87A00E7941F2DC3A26187B38B5450DD1DCDF48CAE08874219C6C70FFA2DB9CAE85E00E84224C695971529F47A67BCBDFEAB71D4869E3EFFE61BE2CBE9BF9E4EAC9AC915E0E40537C245A2D40798236B4564F23A06517668B9E2E8AE2321E20AA5E88AC68BC5C759ED87F4BB8D4F0063C9A0864FB065EB8DFEEE2571F1E7973550CD7449FFEDE0A44FDF66315F8BD4663059D3B841AF5A0263DC29676F5AED2EFBE9BF63BAA97A5D85CCEBA32DA2D5FC895B79938DA06B8EA8BD18F27AD7C93341D2C9AC1DE5DF81F3E76B4693C1F28779EFDE26E59C1FC9AD012F8E30A7E00EEAA5F1DC16440DE50F2F275EB3A02325851BC1701477B511CAF7D16DA0EB6A22A41BB1C22E78A19C752B454371A61B7C42D27F6020783693F4069EB79195DC5878D3C46D9D67B2B62A6350AC0E64D84CB1F729BA683E4CF0780809F71336F4B43A1F45488DCC3C76FF8EDE1B3E756910794EF122720D50451F1FED98B1182EEDE8DCBF8483E750CBE3547612FCB36F04D23904163AC811D4C18AB9619361306F0E7F034E3AAE679C5E5C8DA8BDB93E429F743E72F2D327873870F192DF82A23527FDDBCB562FB1E187B0AFFFF6E3147007117BCD130AFCA7404E5158454D84DD936CF88C6FEE76B6AB71AE7AEBF91D2E7DA3FE8E8F69A98B3135F38B43CD576FFC75150082FA52A1866699FC2FEDC3000F3391B11901F9586DA84E95E0034B733EBBD6E1D555A783C91EF0EB7695002C0E6C9DF2D5E419ED4A7424D0758D41209650323142BFAD3DC1202CA0F84F91AD0B1A444AC38F6F89BF16382D225A1DE53348A0DD99821F73CAAFD08392798571330F1B2C5FFAE05053CB5839F42540CDB1A8FE0DE7E8927031000DCA0B453DBB44001AB5AE0AC7963D025D59694E76FAED5D82FAF7C07ED9CB07CCE2E361E4DD546EAD8636A67475597DDC9E78A3CD91B85DC25BCD454572CA88B432F1FA51A0B09AD51D7F3196909E89EA82A544A8C34EE59580D54B8CACDD20C13D7AE525D4A070EAC0508BFA41344403BD9F44978297FE46F091E0BB6EDB31038BE630B4F9262B4C50B0B227DDA339EB59BD1FC32CDC498882EEF17EDD89BA514FE729626F62452C9CF31D86AAE50FD3E90F42CB55DABB57FEF9E12344141A192B8356BCBA16F64ACEEC2ED6D93EADDB95376B6E30A465A',1807351320000);
INSERT INTO "replies" VALUES('usr-v0kxck6d7q4c 215db7af-9723-4031-8748-0eff8cac544a','f3ce9b2ede359b154abdcf752ef9e7862fc6281c262e29f53b4954e4170be8e1',X'FA1F761365EE4F1DBFFC4A46A11B392E7F67AC2D0D63B8DEE408E339CEDE28B4AD5BE15D227F20B5CD49D80B974E16F744E3CF3562733A353C1926DD040A0F26A5B9F97819BB15AFCBFE974F925B6CED994B82C0A9A3BCE1E03A15CAB906B135C78A99DEF1C1371BE80ABFB3D37E0339784A45BA9CA26DA01D83C8B726C01D45426F916D42B97491C03DC2D1D876DCF09E7A48FE2F48AB4F64CB652D54C0A1954A7C7D148F3EA3430D033773124D7A107D3F095ACFDD8CD13A1929BD18273896874A05064878FA6BFDBD520F9FE615992249D1D35C910723C43C71FFA5794193326C3125C147556D2C2E77282AC707EFC6D2B402CC685528783DF00912EAEACD5D7E76E6DA5DA9337B2679FC0043958C55495D7FC5536A269AF642AB7F4ADA133CE3141F5FB71E6EE38DF022F76AEB6FDB35587EADEE27228403E023AE01F3D5C9DD50BD94F5F977FC842E9EC2FFA9031909F52C6CF6B6F72D703456BCFD1C6EC79A18D11BE5E989C6BD3D2B177C0182FDC5F0FB09CB3C4F9E6512AE6814DFE7C1797D2E8ED56240F719287572696041161BBCBF938DC46CF6A7B241614B6A87E8CD383B346F058C2F3CEB82F4181E73CEE72973C12462E7AFB32C6288A56B73CA361C9C69C1027BCCD9D2ABDF683E61198671FEA378A5EC9E2D2AF8782392B9CF2F813718D18DF5391CE4B0AE10468CC1DFA948FFE0C78D38789F01EFE4FB840B9DB7051D6DD22E5DEC5FF636E1AE9734BCD39C247089224E831769AAA804C66E26295F98E53609F74BFCA677D4E6F039D7C821817A8F67B915B1200A1344C0BCEF720984E72816BDBCA3FD88846BE7047C9E6FF44A4482BE244B50CD1302E31EBF8B5DB634D7FFE53BE0F9398ADC5739E5928888AF5DF1C21215E011D94D0DBEF01434B91BAF509F0D0343F4BD58E8141AB4B9AEE78B0FAB8EEF53DFC7F3596D1D70C4ECF26A81F7E6CC5041F29F1D5041D12AD25F4CB4687397C358023D8CA532D2DA4EF66DEB9395A6E79E0DD807051A4CA5DF559626B4F76743A3244A5C4DA5D9C922814FCCA570A0A140418418D4862BB3F64E0F036243307C2059389552798275E11C9DB91B05CDBD5679DB85F66F2C6853943AB810DBA67105DFED65224D0891614F0B1A86093B501C350C757CDC6D64FABBF15541E3C078C1FEEFCE71227647FF3D4536227ADF5CAA385E4C1BDD24C2FCA60F4367752D0684C375C1C7DCC3608815ECC77C480E035364373708C16FBCFE823CDC1EBA75DBBF1A378B4E957192F28D3D2C690285A121B13635039D3DE8AEAF066AC315FB289EFD932765E18C233B552A2DD9EAAE2ED56918AF47CE54C5E6186832B74F0330946292D788E583193F1F5EEC0152061E4ECA99D7C94E8FBDBCA791',1807351320000);
INSERT INTO "replies" VALUES('usr-v0kxck6d7q4c 8234a5d8-c573-47d7-8fa8-e77e6bc6ae4b','b5ecc9fd2b1930e61ec43c7645b5b5ec8b1f13d4f8c1af838104061223798de4',X'10D82D0CFE23723289B347FEDD4374C9AA3EA1E2E75A34B970EA69307AB8866AD9026A6254670221EFADB0891431749C52596D7B3844B88AEA71DBD4A2A417A24A959150923AA4BE97E3B9BC89EEA469ADDBF08FE2059D7E06F383DE1C79D0F689CFC97242316003E486E98444BC4815205F8558285610409079185B6C9F908A47EA90EAE301E9251458CB9EDF2408B1578752F8AFD7F828DD0DBE46E709D9133B4F9E639D24F94C523FF898E6430DF2A0680106D740898D8F3FE7DAE801A0A2D6AF2B368774424D2E4DA4228EF20CDD7C8C4C29427F0A2FEC776FE60A6831795E725021E94C271F7FF0EE60F02AEB3D658DCA3BD8CC31658D60C9F3431DF58EB6AB36007782A37EFBBCAC5FE3455DF490CD736245E2DF3A11C89871FF11BA60F5DDFE5055D9E5872CFABF6390FA9BA9728256C3C27423916DCC1F07788D8F15440C0FA4F29A18AC10A6E231ED550BB5F23511F11E49473A0620CFB689D47EAFF0BA283602530E012C973E9928B214C870EB1885B98B20A74666FB861088AB0F86D029',1807351320000);
INSERT INTO "replies" VALUES('usr-v0kxck6d7q4c 5a66b447-532a-44dc-b6b4-51819720c2f0','c57098bdc034b47980c381fa0a9ce4c4f7ea3852ae6248e532ae2c5862975c71',X'92E4B5C4BF6B43683A621F0F72F8BFAFE0103A1E4B3598F063D2245923685182D5DAAE36DB049564360AEFD183C3100D203C3C09C57B8F61D63CA0DBB2B61C496D869AE8AE1C9C9E2A3851419AE15310E2DAA4A6B05BCEFF623690FCAA89D5BE92E25709C4A3A8D2F37394E6A4F01E9529EF15EE3BB49C8DC8E5CC56C8E0E89015634CF15A317EA5A7C04FFAA37124130009539D751A2DEAA69990F49899C8D184124B07B30643732387F1A84781EBBBAD1739651AF5DCF66D3051BD188413D4092F86DFB75A4A0182E2A7041FD3872CA598E8B7D666B3DD9A30BB4650D2722B8FBF5BB519D44110A68B0CF997F688D657624DE36522317301D60B2FEB58FBF03D27D6C5BF0497AADF2F21594BDCF70E0BE784987388EC8ACC47C7C5AC2E09CD1B6EF30786CF328EF541CC36232440BF4B926CE388D8CB3C0C0EE273E7F3143786B219CF5B212720D54416BD02277581FBB711EECAF4365CAABE49F015D292786EB479B286E971A7A97669F52296AFD68B09604A00D36AC192366DDF9427DFC451D9D68C1629F2',1807351320000);
INSERT INTO "replies" VALUES('usr-v0kxck6d7q4c 73a74bba-caf3-4df4-990d-a15b528776a0','c5ff8cf60e17713d6de8b1ab594a35bf4dfb02af9ae4652234a82e6c94da617e',X'7ABC1A9BFCC382770CFFC9F57F3F9ACDDD635A8DF6B484FA10A07699F4CA3F5A5CF1C385A4F8D13CC793BD688A5A268B820B5DF8EF1CDD558D15C74EFB8E3A131F9661D75D9D289A8BD920DCF5483641F4C76C05B0BD215437B050EBE825ADCC095FF346E79740C9863E08346F8E9B2525AB9B09B00363D67C0686F00DC6083AC1EF2BDD0AA6707B94BC548A2A231AD9C964ADB8F0FA3779CE33B9BAE00645087F595A9B29C2D991AE983F8955A9A9398A670223F15B769D4552F87ACA17910666CC9EDEF40B8929F72CD8803C1C08F5C2F114A13D62FA05D63E61C1BECD78A1BF3ECA423755EFC85EDCC8E685CCB45B14053F6A8A44',1807351320000);
INSERT INTO "replies" VALUES('usr-v0kxck6d7q4c e8f6188f-63ec-4891-8f66-93426c347dcc','5dfa4162a735096f4673aba4b1f1103b95b71b2342f074d17f426eba5c11eba6',X'6609C54F7E8CDAF95ACC9AE9A3B1AEF99BE75DD43EC5841595A8A7BED65E33D8C3339CDB86D12DCD0A9475F654005B5B21F3F545A652D783BECE1A8E2E7EDD7A797E1635D566D051AB6040DEEDB1FBF7CCD9EC0E205F6C3E1A93745D888FC612F982C60CC5BAF194D9EC68F05247A7BC03C1AE2993CEFCDAE05A7CEE28E88A12ACA4D2288075EC3E664C261778C4BD03B3032A873E653020B3D0F35612D37B78CE3869596147E6E6A88388CA89A6F11DE699D7B26032D3DB94A5B84906B4876AF3BF5E2B4483981367536B7B81625C72DD74A1C4A327D2B37DE320E8585F213B84AF2F2F5225119725EA0EB0E96BD835FF4FDF78C8D0AA23D62076E4E221639316F65FBFCF989AD98AC5135A6541D82BFA5D10D10312D23E0477C806FE4606D8FCEB4133D70E4BEA5AC6D221FD7468AE478E314C01053B9E76F34B0E29D9117C693FC03D4DED86A1BE06EE0EE345545D154475811AB3C1A2C94D7C35829C7FE6F6B120D478AA5478C0D50A2A18563C62F34FB9591145339299DB906E681B32C421070049DEA7D370BA26925FF7E31CC921A4A8471C228E8F277E1D2940A5F6F53799ACEF4857D5217E45EBDAE93CE3B326494ACE8CF78C1E967823165D7898E77CD7A878526003D9889CC1B1C24370CB0E3B01EE84C08D34A103F68EFAEFF8C1C14F0E18DE54CF2C4F4CE89C100A3DEF5BA27AA6CBBA868BFFE51E5B0C290987C842A35273BCB871289E8417853EAC679B5002477DCCDEC53C7E9E43FC757F6746A64163E4EDBFBE349BCF8D05B2A350E30B66EDC3FDEAD1921EC522271179000E14C880CB5B1E8D0701B33BA7E679E3B8E8FD833987021E8BFAFFC5451D851FFB1CF277035C2E3FE4EFC2452D1BAFF5BE577946BC1AF3542AC6D83078618D6AD964A47FCE74E88D1012788F31DD2ACDF9AA6C161022058DC956C5A9A2E96D5D51F4117C32D250120665476E21B3210715B0CE93BB1FF9484DBDFE2346B7D27851CE5DDB80D0E919100F8F5C397A64FA59898C62C4D708DB530D00EBB7BC8A92D177D21B9E39218B14FCCC12BC77906DA23E8D1511B35BD667FB70F89DCC0E4FD75877E75EF7D0808DD7EDBAEE4FA3C91842828358334C616CA495EAF94806AE591BD0145BAED9A27ECC119E3A5BE0556770ED6722F4EB61DCE9A061087891B0694E9BD2547BF767E6EBE427A300C4D446DEE10F8C9D0E4675E47746561AFE61B8687E00B570207FFB730E8691674E08BD37EEC3E65D77F2226716998EF3D293CE9CBCD89DA981C5E11040221675E6DB49BCE2719B1211D599BE34E8A2D2DC1EEDC6EA94F0EF39640CE4180B61486C61ADB892B74353E595110A69EE2FC9CA35A84E97C652A5E3DF3667951B5680F762B4FE6DAF8088916CBF00D8EED5D17124D04C47B315F6F940B0B1BA7A519C1EFCD15C42E996DEF8FD17FF68D00BDE6C53E6ECBFA95801F971279B67A1237DBE5936A95E71616A1D3F91D33891773352171B101EAB6B4B545EAB8459247D7A01D4A7584696DF517995D90A278673C834DD1025164B03B34E0848BD85A6E10BE33CF22F8FB67980B13BD78C044FA7F764D5699463055B4DE0546B8B271C1A3E87A5709726EDF481493E07D9E7B4BFFEF5DC75E55266892C436CA29528586FEE3FB920BF970A555DC20D4ABEDE4F217DFD66EF57C56D0A43F6A056B2377347188B92FAB1AC52FC57FEFD1CFD1EE02C7C2611B9B65F37566CF4AC52EB36D934BE3DE0257219264EF33919C7A074E54F0EB0BFEF93BD8B1687C04CC438ECAEBA8D21798374C0366EB41A2347C79266FDED0C3F4ACF8C23B0C7A03DCC03490638C5256D44FD73D56292E5651F2CF8020BFF0CC7A62464B983348E314857CA0B458B5451D845D6D5E364FC3E80650D1BB016DC8776D04DC5920E02E35C1DD6D5FF696D68F1B435FAF3139E73A9E5D76E33241973229521C804ADC5CF15B006159FAD1F92C78B899A147BA1C0BEB20199EECE5FE014462B7DD452C3EC13F61F18722A3ECA11F8AE32A35EA691CD1EB3DBF4A0A010C29926DD9DD47C081507DE4016B058E58FC985C23BF8901DBDC3A3D20C95EE71FBB552335F739208B6E58F927A55101FA48295A8FCE78E68AB2590CD0734FBE7173041C86F5C23FDE14A5816C99B0773EAEAE0235501A85C52047E7DCB9089E5BB35AA4B879C33DD18ACA69F0A5614A7699F1E0FA5CA792DD8F7E6C3CC7B462726808E430DBDC24F4C3BC0459D1931D8B8564F17A416C51F0997322E1698F7D2E0CDBF4013561CAB183385B728',1807351320000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 5e5c3030-6984-443d-9597-8b09b2285ad2','fe2bd289dffe40c386726381cee3cf43858b8d63ece2134069eac3183cec70ea',X'9F6C6CECD631F7978DA7422FA99F47C105897E0C175F31B21E99D01A48FAD65CD6CFC6757462323BD486C4529FD6D4335E16783ADFDFFBA912765DFB67A7320994816886856DE85891040978A53390BC0E79853D4BB3AB610BEE478E7170C5F6C77C2B7A15E83A3C33FBB438A60A79D28A7525589DDE7E485485A6D800AE695E1435B8EE2FBB635A984F08C1214610FEEE3D83C86F74D8B28344DCD8F3F8DCA9909F50992955CDDBF652812F8E44383C4EC1C95144048600B3E21DA5BF95BBDEE3743EF512C2CF4E7BF9BEAEBB2BE91E34846E00E5B9D04016F68A63E613E9D6793E3CD8C876D69EE7EB77705851B46D28C5C57F4846238ABD26D65885F46C69FADD4A0DF1DEC37EE26A64F3EB5DDFFCE2BDCC3AE159681C7F94CFA5A7C2CCA08C1D3CF1A7DC411E277F7F69526C7C3C285A5D6D8158A4833D6A0BE6E4411615620406FC637CE5',1807351320000);
INSERT INTO "replies" VALUES('usr-v0kxck6d7q4c 688ba4d7-dd8e-4775-bfd1-2ca5980d38e6','d035f78447339f9c3995a1ccfbcb6c6fb73f7f64ff4acbb5cb12dbe93bb3ea88',X'8913FEDC3C79CF1B67140FE2F754BBED079DC7BC70F681DFBFC85659CEC9FE1B99E49D5783507A6B1341F2E32C74023ADD7A56F5508EFBC0D1BF9719935D91C5989D57A0B35302631D3CEDD17CDCFA00910E3E1A83AE205C06D85CBB9A9BE83A45B25E6B25DE6D7DFB4863FD2BC31BC070AFFB98DED16DF51257997C2B9B3D2DF4F64F2FD344D00B92D1CF2A53B69E7ADD4661AA1A5DEC3235288651E1360FA8F584C1DB3F02DF11BA0F42A6CF1238EC5E5A2C1E65E348DC3D3726272A1F67981EE8F85E1E0A',1807351320000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 23a46539-8724-4188-b773-5d613a56150e','3efe48843292c74250e8485bcb9dd9a2e0251b6d69220aaeddb03a8d08180b7a',X'2BA3278E948FBF064139A6431B58C7DEF1731616DC0B445D701E3EA5C4F732AF060D79626F4689A21788E0757CD73164F0899095BAD26E52585D064654B39770D9BE857FA03436A3D415D12844318CA743547BDFAADC77AFD465517E81757C87EE73E222E7DE15E3A128760AF7D9107089FB3A095205901C397D0F717DE01BE9A4AF98292928CEA8C0FD60F4449F760887BC8759823AA60F20EFBF8A8FE92C73A910A0535FF9064856E9916E4C26A221CB6200E17E6839338C37D80F519DCAD1127700D23AD2E7B96B7567037A8869305B139AE442A35DC90F704D73F0BCEC8D37012E93685B',1807351320000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf def7f7ca-b4b2-479c-b321-2024d1a13a1f','a39f67b137e22e9082806cc894c7b08bd345730fe850bdbe33830429f93dfde8',X'7AFE8E0E286AD537E7C84FA1D65085037A923E3677B24B4E63384D7C3D176CF0C5488012D0E18E14A1E44E917650FEE173DF13A8C39AD335E4AEAB899B370D1D67E089F1F014D126BFBAAFA20026A107F35264FF96723B1015D0386FD709AEB9C164988EF0B608FA1C5A915EBA50A41E52F981AF8DFD68712C2E7D95F622E66339A206B9D94C5A2B3D99F84F4057E77969ACDDCF971DD24D2E83DEC4672C211768116EC0AFF0EC474D43A9DDBFDBF39E357FB7A0C96CCC75DC2B17905C0BCB3DBF344DB4CB35A80A8C7BA37F25243EF0F071',1807351320000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 54c67640-1db2-473b-bd91-daeffe3b8521','411b715cfb021dd58d621afe61a66c3cbe022c3211076cf5f3475357e0ea4b06',X'5BB5A72B93792360C7C9540167597C49FB81E256A2D4B864A9C805570F095C52D68992DC1C3F13A5810713259329D4AEAC08B3AEAC91FCB64A1C67CBF075677A772C87A1ACCB4E4B335BCFCD3FBACF08227515FB3C424BDBAC2AAF8D7A77DAD6FCA6CA4A5348E35D6CDBB38876BC37FEEDCC854303180C131F7037696E16AF7DD8E42FBBF295C901CF5AE01373DF7A2B087334B73D069C455D8382F5880B8CAF14F53497C945C378E70D2EBB3A83037329D21FECF8EEF0380452CB158539A0D0786E5C383F3EECF6B841D9CC0C2C782E65C04B9A8488D60C636722B37FF0FC4222B3879C234AA21A834CC4A4793B358DCE5347A492BA426910E2BD1F7B2962475A325E432ECF6AFB1BD0C887CF7430A238A530D616BFA29B59D4BBF13AE96C68ECA76F98B048C0295B8088BCC59A22DBF449819E115210600B7289FB98EDD7C4F6EAF17ABE6FA82D22AF5AF83143FF26A0AEF036EF2CB7789C347F658001645181696A82B0EDDD2D1B23EF816FC10089A1874C29C033E8FCC4ECFE47D2EA5C88DFACB49C4B0502BF2305A4F54D3DBD8DA4193319E7A00B3E353E44C1F4351809DDB0BEAF266ACCA510ECE18B662D6BA528D0534E04A6C8A65418724FDDA6DD0F9E0E4F617A97277BA5B7D7F42181BED29F3A1B4122AD271E12353399257C3F7CB0FEB5A640117C06C1EF18D2B12063188224A48727CEBC33F6C0EE91D9BE3AD0653F9507902FF5B31719F11A2704918A2170A216BE8C3E4F71',1807351400000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 6beb0e56-de99-469a-af9e-cb3127752211','3be9ca704fd07d88304c02ac9af4906f660e0ebc6ec155685a45efde48fd1309',X'7D202DD76DD6F9FD7B1B254A6D07CD378BA831E0E8A79080A6B6A2A4559B6A432C1653FB58CF63F0BD50AB0D263A2BC4E710D0490A427E4FD42594E8E585D1727A29EEE7885A15AD2A6ADCBF200C62BBCF10B65E287CFAD56C6E9C5AB257DBCEAFD6CF59C9B22AF599526C85142A770203C60F720FF76C0F83A963A93E8D470D4AA4CCA34BC861C47CE807D9FFCEB703572D40B12A02A95F840BCB04BCCAA28CEFFA0F7EC551B630105657F2DBF37D2B10AFFC8DC1B188BBCA5899D89778F95710524F172A38077979FA6E26F24B6EABC4A8CA9EFD32414E17',1807351400000);
INSERT INTO "replies" VALUES('usr-dwrnxb2cn1gj bcaaabdd-f875-4276-a3e9-91beac97c53f','3a69a31563c11dab6f6a94155f4917c9e618023fde56435b30cfad10f1f5fcc2',X'AF65FC9175C1E5BA415C24428E12D3895655B91695E5867100AC162A2185EFD6C17E32F3AB387F9760432F9C40CD1DE0D2F13664CDD9745C36EBD56C6D6B9B378403F4AE6EB9F814E94A17B46881F1F7F43365F4546BE716E25E79B20F566B51C292363E85B381DB2A8EDDADAE149449365D318B35367C2F3A53CE5461F03FBF549AF6A7633F5ED7F677854113340C30786D58441B0D30E587EA9B91783AB1004A7CF3870F95816C36DB1A9BAEEFAAA98193A6F2AEE8A3D17EE3A8AAF3AC48A52EEE73D5F63EA8F57D154315EDA3079101B4508578AB44905E20ADCF051A6E72B8597555A931844D7DC852515B7D33A3CB84FADEE547B30B9BD71A627F752B508F33B4F8EAD0BE717D04C678400B4AAAB379B8DB742701C10AB52FE5D37D6E17ACA828D2C6C9F2B378BBBC552CA9F8DE61680B541974B01F380959232FAA90E334BC76232C5400A32F7B86D1DBC6055369E6684464CA97CF501D80B687B25C8C9A9A06A4D08A11',1807351400000);
INSERT INTO "replies" VALUES('usr-dwrnxb2cn1gj 93f6af73-f869-48ec-9b09-f99f6ce673d4','e9a0fd71c631b9cb8ce84c03ca8f8a0cf711069fb9f654a67a5be1ddeb93f45c',X'D9D736361DD133CAB4B78A55C338BAD405AA2D3DF707C5F3627C0A9677DB8B9CBBBC3ACC142E04AB1E50B9B3C5458242EC990AEFCA0F90C898EFD2B6317466E27EDCF1E468E51473BFF961832057DBA608ED9265482154970B3462AA6BF34CF380AEB1A69F178BDA814A12F4D29E4F43752156A7A5DE545F2F3825BA3F3D98B89DEF458A535FE32944C5FE6D1538B680782DF7A0B7670B42826AA94F335ACC32639F7B4679F57FD2076E67D62346141FCACACD63ADF722B9001EBA902C2B6D7B5EDE1984DB76992C4AC4A3B873BD40FA6AAAD5A2DEB20CB90A3CA919EC4470D0C76DB90CF6DEA3459F02DD9F159BF864C68296D8311C639AF5F173F3DD906E071557B7931FB1F2D376E1C36E39F5E1C4A869AEF3CC04FC687E6745B32B0A61DD118FC042FF3D62E326725821EC78BF50A9286F48430808D0239D89E6B0ED1D7A0CD60580648F005E03256B3C7D24FDB84B47DAB736198E618F49A2112731FD39D84F9B7DCCE92C3BE3312EC3557F9F6DBEDF2E395AEB55C7A16D8EED05A7AA18B8F1EFFE7E4002B4B7536D917388FBF5138649FB4C585FC5C376BF357006F1F9905FF406744BFB3620956947AD514A41F31B29FB065DB62E203A8709553C247EEA41086D1CB91C8DE99A5B44CFFBEB3E89AB171328104FEFD18D1DB332B91DB26152F34BB00AE31CA4DDDCABCA4DB4F3C47146A9DF971CADAD60DF9B32041670913F9D8B2EEB85770D74AA823C55311A25ADE6724D4D6AAC3686DD6EF5E1559BF96C35FFA764F2B489195BC71058892991A63FA2BA4B263E48EFB9E2148595EB968ABBAF7BEBCFD771BB89E5D13C31371DCA8149BACF05661D3A5DCE4541A2294FD58DDBF1A0112159D7B8AF3FD5FD47DEBFBC1DCE1FBDB470D209C3517CAE10A7687F043E2722E2D8B080FDC100748D768EC6665DA89627D46AE3A8982063637782B71183CE2419143C4AA0729B8E12F094AC9A8793D4E73524A4AE3377105245345315B82B7DA84C95D5B4401AB0FB5EB1AB8AB8B4AF7971A1621DF2402AE4574FFAA06F2BA224CF7EDFECA61D98544AE4F97038A01A0615670FA86C959D855580F441463A4EE4230E04356F7BDA164C03BB8A6007A93732762A39CDF2847C96F0D23831284CAEA53FC7C662EEBD20CABE080D0128A3365561A279C40DAA0D80876FFB8D6F3E3D19CA5EB04ED03DAF855206FA43564FEC86A22A3A37B303E4782183AB56A2410798BC74286EFD410B03B220EFB8F691EE5E4BC35A54EFC261B694930F477988FF37D8DCC7741BA5',1807351400000);
INSERT INTO "replies" VALUES('usr-dwrnxb2cn1gj a2d127ee-beaf-41c9-98cd-a3b25604edd8','64e8fce3650ad3c5e94e1d64aa839ce467dd04273d8d75ee8481022dad306a0a',X'ADCEF757865982E8E4C71D335937FDC9F62E7117D462C9AE5DC2BBAE4DE2AC65BA57A879DB395629664EBAEE6C9F944BF1A0B65645CCA51219BED00261EF7A41BF21D5A948E3818FB43EAB013B29B865A7636CAB379DEFB24CED3DDEB03DA8A16DC64510E09CA84D2FD40D6856B14ABACF774AAFE298E958935F005A9750C5B82816DDE132AD66FA59D2D88982AED967A6B1C8AB5CC83E536DF5FA30CA68BA04B3E0DCFEDCF2D02DDDE72CE13C90B049754627C0B9C9B4FC8F03F50C81F1304599FF702FC24DB242193B442203D2646CBDCF289A7356DC88538607B55EE781588084FD5CE742BE7B6A70C915F042963A1FE86BB8D6066E36B005E6F1545D8825E1FD8FA04254CBCB300A0B812EB927029393EB2CB732864AEC68A4CB8535FC07FC8144144DD4865E268D106D5A66D659F9172F83BC0274B0CFDBE71BBE17A07B948EA0A5E988B32E36910109DC0FAAF03295D58618C08C397C357A5A8FDDD5696539DC5D0672DD9FCBFC678F2F1FE8B2F4D73AF288E85BC836AD2B94701A04368DC56B8506BD80F6373F61C892F5FA30B730199A5864F69FCC8600EDA9418D50CD4D42E645B301F3BC309C8371659AC3D2B0CBD9E9367EB02F9F49F66FE69393879664F12F6C36BB9AA0AD3E62C9004E81A3340087908C19587E1D695D7530963C33C848A764B7E9361B0758246DCADD3018E3265153D86D5B6D889BE43583AC829316936F57D54C6D23E607C5F03B144813962EFBA5E263C6DBB3C272F0121413BC02A4AC4D3B5F23ADEC81C0D8E159B57C6C3FC0202DE7A8641A07EFC2342CA79886B8CA806F6085288F3233DDADA0EC60EB62C14B64661DF8DA245329ED57516F430E1580303D506BA152349F7973B780DDC8FFBA840B55CBDDE6C8D9834A1980DB388AABA2621992274A602F8D5216080699DF8287DEDE372C83F8AC779092B7D1EF7F0B589C240DAA81A21691D1C46FCCCF26F39070A7CAFB90B2EF10AD4F95A5F5743DEE9B71D1AD147583A23A66558AF92953C44CCD35BE718791B8E706EBDCEA0D88A119A2036D61641620F4F014ED8ACF931BE64F78BD7A9250E2B50E3812C0F2EA66D889A912F533E006FB6DD6F035FF739FF6B1EDB95CFA3580662C3D58D9B262D400288BA1DFF295DFBB0E7429B1A196875287B624846C0ABFA78AED2CC145F39436B97BC2AD6BBAA824B0190D1F82EEA22F0D636A9AF664F1377B2BC23DADECC893980741A01590680A11BD91970F2C7CE43CCBE5D4B9E4',1807351400000);
INSERT INTO "replies" VALUES('usr-dwrnxb2cn1gj e1aa483b-8985-4d27-b149-916ed0875cc6','b83d500bde43906c6b3b1e34417b74d18216e33777cfb39206b243a57765b0e1',X'A9F4A213E27D0F40CE670FB3292D6B23D4CA54CEB3D3BAD81BFDB8F7C60A44AE0927DE3B844F2AACFEB3693297A44C0AE3C2E41E32BD7D17978CD3A2BBDD0F22EA2339E32178917169174624480BFCA849FE1C0EBCEA59A03BF13FDB34F80849CBE5F8084E746695198D4B4AD4AF64530FFF0CCC9D3E21FABB6E62D4911B6D940FD079882E3C549B59C36C7E2A422BCA87468BC671576064E0D20DE291E6EBA00D13BBF86D63260C657A618F1896E63D5243FA52300A569D73568FB1042DFDD3196722C331FBDED0EA563F456C6DB6A3CEF9BD103DB895B8385048ED3B58C0FCFC899EAF6E55193E304EC3B48DF3BEAF8BF7BAC7D505DB9346C12F49E0DC79F6CBF34D8F2DCF25F09A49EA1D56E8731C13216F58A2D65B54C3D8E6208AB9C4C6600B573722359A8147C698F8525E3A74D4467A8A3E2EEEB7ACEF3458C11A4BD86B664B8725CA51B7E23D114F3DB4D16449DA4D706AA331CFF1B39CBBC76B897A1926AF48D0C5519D7AE201F027CD50F29C96F787988323ED002AE77B235635A6CF0623E171FBBEFE415EB13156918A8140FAEF329022FC3A278B9BF5207612286B9D95FAAEBFCC99C9E9122C67777349B512B864CD84D853746BA4F1C6155908065B6006D14A75AAF3046A20864A3EFFF3BE3B41FB297EF0A90C5AC70731B9FE1E0BDA3B1C99BF5A70C2399964A3EE2F71BFA9FCD4DAD81600DFCFEBA09B108C19285013AF68401C14DCE1C46A70D54EC5A83F936CEE6245F475A04F038AE73F8E79D354B83FBDC48D7166C1D515706710E840D45395379F2D1978A61F39CB0EB6AA7818E79082CDF855BA497C75C0E3629E5FB5E24358C78BAE170CC8198922B97A6897A56887AA5A48B0C2B4748C7259D2053E935E272454D200022DC86E285CD78920CC82BAD5CE835D5AEE799F727A53023C63018DFDFEDEAE00690EF04CADA20D844B00CB422EEA6FC254D76E82FEAD689DC23DBC2DED937E60A1B02C7CE1EA70C60EF23FFF461C407444DE25E7CFB1B10F94C066738B51FA5282B518C127B8CC6F9694069A7B06781EA879AEFB5920C00221A66327EBEEBEDDFB685A68946CD0173C8E640FAF4F57D1B9B1C9357FB20FAB1AEBE53D3E62DD78BDB15E354ED3440D93D8C84D501E7D98C9F5B97B1B2B51086D8241877A77F6C59282673B3A241ED2EE97881D5261AFB3DDC09403CA2A6107B9674F7D5F891A8B57385D5BF369D171DE2E3D3D33ED1B0194150A85F298DD80F92554AE8B09B1E1A5D07C06C9C2CD97A39FA59CEBF8E68B1270DDB8FC4D3C0518DA1127A5387734329620C984DA2726F5B16B3B10A75CCE42F3B53661332AD6AE12FCA5B563367D87E99777D520DCF5943C1EF46C6C94D3DC56C06F5A6D5C0A8FE15E3AE6ADBED5C4D6804A6ADBE08828A3211D4EF481CC4751BC31FA859AA4F3E2951B7A1BBEBC3A33C1906EA3E8DBD5F8D70BBC6455',1807351400000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 79435853-242e-4be5-9064-ab2a3684d252','bf3d73df7a6cea055a344a959b15ba5b4cb863310ca47de86c53b8f05b6d010d',X'93B2CC7F5EC5D4A767CC2822451DC2A3E62C8E00ADA0EC8C5EF442DBF6CA8D394FE89A2233D3AB9AE86AB72E0E062B77BE10610B3A74B9A81411CCE5A979C6AF682D1EB416070354B0EA31D4DAA2EEEDE4C4BF3AA85EEDF606C06E9AAF1DB44A89D9ABD6E5900CDD285A99F008F4DF36385593865C09B6AA31A744FAEB2312AE33CA82A87F476046C982283C1B254B66455E83BFE63B92289A98AC1D4A53664C9447CE8BC7E6DFFDB1D86AC6DCE16306DF1164567874864C50FEB85A113A9EC213E76E92DE091AB0F17958F917AFD74020C271139C2965',1807351400000);
CREATE TABLE reservations (
	group_id TEXT NOT NULL, 
	organization_id TEXT NOT NULL, 
	cluster_id TEXT NOT NULL, 
	node_pool_id TEXT, 
	size TEXT NOT NULL, 
	seats BIGINT NOT NULL, 
	starts TEXT NOT NULL, 
	times BIGINT, 
	duration_ms BIGINT NOT NULL, 
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	CONSTRAINT pk_reservations PRIMARY KEY (id), 
	CONSTRAINT fk_reservations_cluster_id FOREIGN KEY(cluster_id) REFERENCES clusters (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT fk_reservations_group_id FOREIGN KEY(group_id) REFERENCES groups (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT uq_reservations_name UNIQUE (name)
);
INSERT INTO "reservations" VALUES('grp-35p3hss0hj3f','org-vbn9dzhy67br','clu-zpt2fcfwkgns',NULL,'{"gpus":1,"preset":"L","tier":"L","vram_mib":null,"cores":null,"cpu_milli":null,"memory_mib":null,"offering_id":null}',1,'{"every":"week","first":"2099-01-04T09:00:00","zone":"UTC"}',1,3600000,'rsv-fc2syfxtbhr2','class');
CREATE TABLE roles (
	organization_id TEXT, 
	based_on TEXT NOT NULL, 
	permissions JSON NOT NULL, 
	description TEXT NOT NULL, 
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	CONSTRAINT pk_roles PRIMARY KEY (id), 
	CONSTRAINT fk_roles_organization_id FOREIGN KEY(organization_id) REFERENCES organizations (id) DEFERRABLE INITIALLY DEFERRED
);
INSERT INTO "roles" VALUES(NULL,'member','["view"]','','rol-n7nz0pskq87q','auditor');
CREATE TABLE runs (
	id TEXT NOT NULL, 
	session_id TEXT NOT NULL, 
	number BIGINT NOT NULL, 
	owner_id TEXT NOT NULL, 
	group_id TEXT NOT NULL, 
	organization_id TEXT NOT NULL, 
	workspace_id TEXT, 
	cluster_id TEXT NOT NULL, 
	region TEXT NOT NULL, 
	offering_id TEXT, 
	price_per_hour BIGINT NOT NULL, 
	spot BOOLEAN NOT NULL, 
	oversold TEXT, 
	spec TEXT NOT NULL, 
	max_runtime_ms BIGINT, 
	vram_mib BIGINT NOT NULL, 
	cores BIGINT NOT NULL, 
	cpu_milli BIGINT NOT NULL, 
	memory_mib BIGINT NOT NULL, 
	live BOOLEAN NOT NULL, 
	confirmed BOOLEAN NOT NULL, 
	seen BOOLEAN NOT NULL, 
	restored BOOLEAN NOT NULL, 
	stopping BOOLEAN NOT NULL, 
	queued_at BIGINT NOT NULL, 
	admitted_at BIGINT NOT NULL, 
	started_at BIGINT, 
	ended_at BIGINT, 
	address TEXT, 
	running_ms BIGINT NOT NULL, 
	posted_ms BIGINT NOT NULL, 
	paid BIGINT NOT NULL, 
	written_off BIGINT NOT NULL, 
	measure TEXT, 
	measured_at BIGINT, 
	peaks JSON, 
	typed_at BIGINT, 
	idle_warned_at BIGINT, 
	CONSTRAINT pk_runs PRIMARY KEY (id), 
	CONSTRAINT fk_runs_cluster_id FOREIGN KEY(cluster_id) REFERENCES clusters (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT fk_runs_session_id FOREIGN KEY(session_id) REFERENCES sessions (id) DEFERRABLE INITIALLY DEFERRED
);
INSERT INTO "runs" VALUES('run-h9a09xg9xaxj','ses-d9s90sht3qg8',1,'usr-v0kxck6d7q4c','grp-35p3hss0hj3f','org-vbn9dzhy67br','wsp-6mmkcqxwg0ek','clu-zpt2fcfwkgns','default','off-4yedr1q9wk02',250000,0,NULL,'{"id":"run-h9a09xg9xaxj","session_id":"ses-d9s90sht3qg8","session_name":"finished","organization_id":"org-vbn9dzhy67br","user_id":"usr-v0kxck6d7q4c","user_name":"ada","members":[{"rank":0,"node":"node-1","cpu_milli":6000,"memory_mib":24576,"cards":["GPU-node-1-0"],"vram_mib":10240,"cores":2500,"exclusive":false,"borrows":false}],"command":["train"],"app_secret":"","image":null,"registry":null,"env":{},"workdir":null,"mounts":[{"volume_id":"vol-y7pdbwew72ns","name":"home","is_home":true,"read_only":false,"source":null}],"grace_ms":30000,"start_deadline_ms":900000,"settle_ms":0,"max_runtime_ms":null,"ray":false,"circle":null}',NULL,10240,2500,6000,24576,0,1,1,0,0,1804669200000,1804669200000,1804669200000,1804672800000,'run-h9a09xg9xaxj:29500',3600000,3600000,250000,0,'{"run_id":"run-h9a09xg9xaxj","running_ms":3600000,"card_idle_ms":0,"cpu_idle_ms":0,"watched_ms":null,"card_percent":20.0,"vram_mib":5120,"cpu_milli":500,"memory_mib":100}',1804672800000,'[45000, 5120, 100, 20, 900000, 22500000]',NULL,NULL);
INSERT INTO "runs" VALUES('run-x5xa2efv3gf9','ses-7c3fsq4bme4m',1,'usr-mm4httxn43fy','grp-35p3hss0hj3f','org-vbn9dzhy67br',NULL,'clu-zpt2fcfwkgns','default','off-4yedr1q9wk02',62500,0,NULL,'{"id":"run-x5xa2efv3gf9","session_id":"ses-7c3fsq4bme4m","session_name":"notebook-7c3fsq","organization_id":"org-vbn9dzhy67br","user_id":"usr-mm4httxn43fy","user_name":"leaver","members":[{"rank":0,"node":"node-1","cpu_milli":1500,"memory_mib":6144,"cards":["GPU-node-1-0"],"vram_mib":2560,"cores":625,"exclusive":false,"borrows":false}],"command":null,"app_secret":"","image":null,"registry":null,"env":{},"workdir":null,"mounts":[{"volume_id":"vol-gsme1zvf605q","name":"home","is_home":true,"read_only":false,"source":null}],"grace_ms":30000,"start_deadline_ms":900000,"settle_ms":0,"max_runtime_ms":null,"ray":false,"circle":null}',NULL,2560,625,1500,6144,1,0,1,0,1,1807351260000,1807351260000,1807351260000,NULL,'run-x5xa2efv3gf9:29500',140000,0,0,0,'{"run_id":"run-x5xa2efv3gf9","running_ms":140000,"card_idle_ms":0,"cpu_idle_ms":0,"watched_ms":null,"card_percent":20.0,"vram_mib":1280,"cpu_milli":500,"memory_mib":100}',1807351400000,'[125000, 1280, 100, 20, 2500000, 62500000]',NULL,NULL);
INSERT INTO "runs" VALUES('run-wf4nvqbfhdyy','ses-qfa11veh6t0g',1,'usr-v0kxck6d7q4c','grp-35p3hss0hj3f','org-vbn9dzhy67br',NULL,'clu-zpt2fcfwkgns','default','off-4yedr1q9wk02',62500,0,NULL,'{"id":"run-wf4nvqbfhdyy","session_id":"ses-qfa11veh6t0g","session_name":"notebook","organization_id":"org-vbn9dzhy67br","user_id":"usr-v0kxck6d7q4c","user_name":"ada","members":[{"rank":0,"node":"node-1","cpu_milli":1500,"memory_mib":6144,"cards":["GPU-node-1-0"],"vram_mib":2560,"cores":625,"exclusive":false,"borrows":false}],"command":null,"app_secret":"","image":null,"registry":null,"env":{},"workdir":null,"mounts":[{"volume_id":"vol-y7pdbwew72ns","name":"home","is_home":true,"read_only":false,"source":null}],"grace_ms":30000,"start_deadline_ms":900000,"settle_ms":0,"max_runtime_ms":null,"ray":false,"circle":null}',NULL,2560,625,1500,6144,1,0,1,0,0,1807351320000,1807351320000,1807351320000,NULL,'run-wf4nvqbfhdyy:29500',80000,0,0,0,'{"run_id":"run-wf4nvqbfhdyy","running_ms":80000,"card_idle_ms":0,"cpu_idle_ms":0,"watched_ms":null,"card_percent":20.0,"vram_mib":1280,"cpu_milli":500,"memory_mib":100}',1807351400000,'[80000, 1280, 100, 20, 1600000, 40000000]',NULL,NULL);
INSERT INTO "runs" VALUES('run-aa9jsnyvzc26','ses-d0et7aq6y04x',1,'usr-v0kxck6d7q4c','grp-35p3hss0hj3f','org-vbn9dzhy67br','wsp-6mmkcqxwg0ek','clu-zpt2fcfwkgns','default','off-4yedr1q9wk02',62500,0,NULL,'{"id":"run-aa9jsnyvzc26","session_id":"ses-d0et7aq6y04x","session_name":"first","organization_id":"org-vbn9dzhy67br","user_id":"usr-v0kxck6d7q4c","user_name":"ada","members":[{"rank":0,"node":"node-1","cpu_milli":1500,"memory_mib":6144,"cards":["GPU-node-1-0"],"vram_mib":2560,"cores":625,"exclusive":false,"borrows":false}],"command":["train"],"app_secret":"","image":null,"registry":null,"env":{},"workdir":null,"mounts":[{"volume_id":"vol-y7pdbwew72ns","name":"home","is_home":true,"read_only":false,"source":null}],"grace_ms":30000,"start_deadline_ms":900000,"settle_ms":0,"max_runtime_ms":null,"ray":false,"circle":null}',NULL,2560,625,1500,6144,1,0,1,0,0,1807351320000,1807351320000,1807351320000,NULL,'run-aa9jsnyvzc26:29500',80000,0,0,0,'{"run_id":"run-aa9jsnyvzc26","running_ms":80000,"card_idle_ms":0,"cpu_idle_ms":0,"watched_ms":null,"card_percent":20.0,"vram_mib":1280,"cpu_milli":500,"memory_mib":100}',1807351400000,'[80000, 1280, 100, 20, 1600000, 40000000]',NULL,NULL);
INSERT INTO "runs" VALUES('run-ft4w76pkbx7w','ses-sgphcbj8hr9v',1,'usr-v0kxck6d7q4c','grp-35p3hss0hj3f','org-vbn9dzhy67br',NULL,'clu-zpt2fcfwkgns','default',NULL,0,0,NULL,'{"id":"run-ft4w76pkbx7w","session_id":"ses-sgphcbj8hr9v","session_name":"nightly-20270410-1002","organization_id":"org-vbn9dzhy67br","user_id":"usr-v0kxck6d7q4c","user_name":"ada","members":[{"rank":0,"node":"node-1","cpu_milli":2000,"memory_mib":8192,"cards":[],"vram_mib":0,"cores":0,"exclusive":false,"borrows":false}],"command":["report"],"app_secret":"","image":null,"registry":null,"env":{},"workdir":null,"mounts":[{"volume_id":"vol-y7pdbwew72ns","name":"home","is_home":true,"read_only":false,"source":null}],"grace_ms":30000,"start_deadline_ms":900000,"settle_ms":0,"max_runtime_ms":null,"ray":false,"circle":null}',NULL,0,0,2000,8192,1,0,1,0,0,1807351320000,1807351320000,1807351320000,NULL,'run-ft4w76pkbx7w:29500',80000,0,0,0,'{"run_id":"run-ft4w76pkbx7w","running_ms":80000,"card_idle_ms":0,"cpu_idle_ms":0,"watched_ms":null,"card_percent":20.0,"vram_mib":0,"cpu_milli":500,"memory_mib":100}',1807351400000,'[80000, 0, 100, 20, 1600000, 40000000]',NULL,NULL);
INSERT INTO "runs" VALUES('run-7nymzspqmetr','ses-rtb526fspzxc',1,'usr-v0kxck6d7q4c','grp-35p3hss0hj3f','org-vbn9dzhy67br',NULL,'clu-zpt2fcfwkgns','default','off-4yedr1q9wk02',62500,0,NULL,'{"id":"run-7nymzspqmetr","session_id":"ses-rtb526fspzxc","session_name":"model-1","organization_id":"org-vbn9dzhy67br","user_id":"usr-v0kxck6d7q4c","user_name":"ada","members":[{"rank":0,"node":"node-1","cpu_milli":1500,"memory_mib":6144,"cards":["GPU-node-1-0"],"vram_mib":2560,"cores":625,"exclusive":false,"borrows":false}],"command":["engine"],"app_secret":"","image":null,"registry":null,"env":{},"workdir":null,"mounts":[{"volume_id":"vol-y7pdbwew72ns","name":"home","is_home":true,"read_only":false,"source":null}],"grace_ms":30000,"start_deadline_ms":900000,"settle_ms":0,"max_runtime_ms":null,"ray":false,"circle":null}',NULL,2560,625,1500,6144,1,0,1,0,0,1807351320000,1807351320000,1807351320000,NULL,'run-7nymzspqmetr:29500',80000,0,0,0,'{"run_id":"run-7nymzspqmetr","running_ms":80000,"card_idle_ms":0,"cpu_idle_ms":0,"watched_ms":null,"card_percent":20.0,"vram_mib":1280,"cpu_milli":500,"memory_mib":100}',1807351400000,'[80000, 1280, 100, 20, 1600000, 40000000]',NULL,NULL);
INSERT INTO "runs" VALUES('run-bk6papp0vxkq','ses-rmdm4pm7xxqb',1,'usr-v0kxck6d7q4c','grp-35p3hss0hj3f','org-vbn9dzhy67br',NULL,'clu-zpt2fcfwkgns','default',NULL,0,0,NULL,'{"id":"run-bk6papp0vxkq","session_id":"ses-rmdm4pm7xxqb","session_name":"array-1nbq6b.0","organization_id":"org-vbn9dzhy67br","user_id":"usr-v0kxck6d7q4c","user_name":"ada","members":[{"rank":0,"node":"node-1","cpu_milli":2000,"memory_mib":8192,"cards":[],"vram_mib":0,"cores":0,"exclusive":false,"borrows":false}],"command":["sweep"],"app_secret":"","image":null,"registry":null,"env":{},"workdir":null,"mounts":[{"volume_id":"vol-y7pdbwew72ns","name":"home","is_home":true,"read_only":false,"source":null}],"grace_ms":30000,"start_deadline_ms":900000,"settle_ms":0,"max_runtime_ms":null,"ray":false,"circle":null}',NULL,0,0,2000,8192,1,0,1,0,0,1807351320000,1807351320000,1807351320000,NULL,'run-bk6papp0vxkq:29500',80000,0,0,0,'{"run_id":"run-bk6papp0vxkq","running_ms":80000,"card_idle_ms":0,"cpu_idle_ms":0,"watched_ms":null,"card_percent":20.0,"vram_mib":0,"cpu_milli":500,"memory_mib":100}',1807351400000,'[80000, 0, 100, 20, 1600000, 40000000]',NULL,NULL);
INSERT INTO "runs" VALUES('run-hrs9xs78ks3v','ses-4vwq3ezhyfhh',1,'usr-dwrnxb2cn1gj','grp-35p3hss0hj3f','org-vbn9dzhy67br',NULL,'clu-m6d590j19c87','default','off-vzqjpxk43kc0',62500,0,NULL,'{"id":"run-hrs9xs78ks3v","session_id":"ses-4vwq3ezhyfhh","session_name":"session-4vwq3e","organization_id":"org-vbn9dzhy67br","user_id":"usr-dwrnxb2cn1gj","user_name":"grace","members":[{"rank":0,"node":"workstation","cpu_milli":375,"memory_mib":1536,"cards":["SIM-be2d8dbd-d559-5f73-b6fe-32764d7256d0"],"vram_mib":1024,"cores":625,"exclusive":false,"borrows":false}],"command":["sh","-c","echo \"$(cat data/result) $TOKEN\" >> data/starts; exec sleep 600"],"app_secret":"","image":null,"registry":null,"env":{},"workdir":null,"mounts":[{"volume_id":"vol-9h2dr1ajf20b","name":"home","is_home":true,"read_only":false,"source":null},{"volume_id":"vol-bkq825jhc5ex","name":"data","is_home":false,"read_only":false,"source":null}],"grace_ms":30000,"start_deadline_ms":900000,"settle_ms":500,"max_runtime_ms":null,"ray":false,"circle":null}',NULL,1024,625,375,1536,0,1,1,0,1,1807351400000,1807351400000,1807351399882,1807351400000,NULL,118,118,2,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "runs" VALUES('run-e2qmy9ys2r9b','ses-78szpx8n55yc',1,'usr-dwrnxb2cn1gj','grp-35p3hss0hj3f','org-vbn9dzhy67br',NULL,'clu-m6d590j19c87','default','off-vzqjpxk43kc0',62500,0,NULL,'{"id":"run-e2qmy9ys2r9b","session_id":"ses-78szpx8n55yc","session_name":"job-78szpx","organization_id":"org-vbn9dzhy67br","user_id":"usr-dwrnxb2cn1gj","user_name":"grace","members":[{"rank":0,"node":"workstation","cpu_milli":375,"memory_mib":1536,"cards":["SIM-be2d8dbd-d559-5f73-b6fe-32764d7256d0"],"vram_mib":1024,"cores":625,"exclusive":false,"borrows":false}],"command":["sh","-c","until [ -e data/go ]; do sleep 0.02; done; echo done; exit 3"],"app_secret":"","image":null,"registry":null,"env":{},"workdir":null,"mounts":[{"volume_id":"vol-9h2dr1ajf20b","name":"home","is_home":true,"read_only":false,"source":null},{"volume_id":"vol-bkq825jhc5ex","name":"data","is_home":false,"read_only":false,"source":null}],"grace_ms":30000,"start_deadline_ms":900000,"settle_ms":0,"max_runtime_ms":null,"ray":false,"circle":null}',NULL,1024,625,375,1536,1,0,1,0,0,1807351400000,1807351400000,1807351399967,NULL,'127.0.0.1:29684',81,0,0,0,'{"run_id":"run-e2qmy9ys2r9b","running_ms":81,"card_idle_ms":null,"cpu_idle_ms":null,"watched_ms":null,"card_percent":null,"vram_mib":3,"cpu_milli":null,"memory_mib":3}',1807351400000,'[0, 3, 3, 0, 0, 0]',NULL,NULL);
CREATE TABLE schedule_firings (
	schedule_id TEXT NOT NULL, 
	number BIGINT NOT NULL, 
	due_at BIGINT, 
	fired_at BIGINT NOT NULL, 
	outcome TEXT NOT NULL, 
	message TEXT NOT NULL, 
	session_id TEXT, 
	CONSTRAINT pk_schedule_firings PRIMARY KEY (schedule_id, number), 
	CONSTRAINT fk_schedule_firings_schedule_id FOREIGN KEY(schedule_id) REFERENCES schedules (id) DEFERRABLE INITIALLY DEFERRED
);
INSERT INTO "schedule_firings" VALUES('sch-z6s0acb9vf3y',1,NULL,1807351320000,'started','Queued.','ses-sgphcbj8hr9v');
CREATE TABLE schedules (
	cron TEXT NOT NULL, 
	time_zone TEXT NOT NULL, 
	overlap TEXT NOT NULL, 
	missed TEXT NOT NULL, 
	next_at BIGINT, 
	last_due_at BIGINT NOT NULL, 
	firings BIGINT NOT NULL, 
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	owner_id TEXT NOT NULL, 
	group_id TEXT NOT NULL, 
	organization_id TEXT NOT NULL, 
	command JSON NOT NULL, 
	sealed_request BLOB NOT NULL, 
	created_at BIGINT NOT NULL, 
	CONSTRAINT pk_schedules PRIMARY KEY (id), 
	CONSTRAINT fk_schedules_owner_id FOREIGN KEY(owner_id) REFERENCES users (id) DEFERRABLE INITIALLY DEFERRED
);
INSERT INTO "schedules" VALUES('0 0 * * *','UTC','skip','latest',1807401600000,0,1,'sch-z6s0acb9vf3y','nightly','usr-v0kxck6d7q4c','grp-35p3hss0hj3f','org-vbn9dzhy67br','["report"]',X'0F4F111AE4B8403270604A6D0D6AF2C3FE17897D9F35BFD0FF4091A3987CFFC61B8DE090D39891D71EDEF6BD2DF4C6B0ECB291C994B7EF1A47F148576DE872EC6CB47513E3FBF5611C03C2320C327E3739E79ECF2D8421E5462A9434E3175393F372EED83738FBCCCF',1807351320000);
CREATE TABLE second_factors (
	user_id TEXT NOT NULL, 
	sealed_secret BLOB NOT NULL, 
	enabled BOOLEAN NOT NULL, 
	last_step BIGINT NOT NULL, 
	recovery_digests JSON NOT NULL, 
	CONSTRAINT pk_second_factors PRIMARY KEY (user_id), 
	CONSTRAINT fk_second_factors_user_id FOREIGN KEY(user_id) REFERENCES users (id) DEFERRABLE INITIALLY DEFERRED
);
INSERT INTO "second_factors" VALUES('usr-fe6dsgxfpyyn',X'D3382B443F00209E091412D2C84AF09CEE9C4FB23B5A9012AB8C6A3582ED35DC2DDC0A196EF88FCF88535BBABE72FDCA9F741BB05955BC244CE6B21F',1,60245042,'["e00928e0e293db80f07ee8efa02f5bce9a576df853cde57e64c016b9d10b1e9f", "58a446241b2b5ca457d59c83eac72b639414b8cac2c782cd0b2907506cd54692", "915c6d69196c46b7a387e9bd21fc321de0cb1757a57d0403f79f7fe3943cee40", "33f501fb733e00bf6628c20eb21f4bc2a872860c7cf0f969594e2313f32e85da", "3b6a636f2fc3abc7720ba8e4db6c5fa80e670c0970d818dea26a6fc607196877", "056e4cee9d90e3b3703513a575e25d73154d8ffd01b552571a1f7409f643cdbf", "5ea4bebc9215ba4ee978ea717c33f39a80ee9bd358cfe7a90000b98c07d94d86", "1f2255b9b237c3124aee0a7df8c88825e0d96fb10d8ab23dd19529232f6d8a30", "6f8b2f051ba18e3387e423d7a5a0fea45072a65370c7ed40743349a5640cf765", "1eb945238d1cca526819065c8c62eb19e7ca712708eac0c079b2536947cafd4d"]');
CREATE TABLE secrets (
	user_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	sealed BLOB NOT NULL, 
	updated_at BIGINT NOT NULL, 
	CONSTRAINT pk_secrets PRIMARY KEY (user_id, name), 
	CONSTRAINT fk_secrets_user_id FOREIGN KEY(user_id) REFERENCES users (id) DEFERRABLE INITIALLY DEFERRED
);
INSERT INTO "secrets" VALUES('usr-v0kxck6d7q4c','HUB_TOKEN',X'BCF10ABFCB24B711BEF3CA1D94099CD0E58EDC65F0C540253D916C5AAF1BFA',1807351320000);
INSERT INTO "secrets" VALUES('usr-dwrnxb2cn1gj','TOKEN',X'DE0C2B1DA0C390BB123BAE7DF16AD213985139C5C4004463FD60A896FF5AC61ADE1072BE65',1807351400000);
CREATE TABLE serving_gateways (
	cluster_id TEXT NOT NULL, 
	stream TEXT NOT NULL, 
	sequence BIGINT NOT NULL, 
	at BIGINT NOT NULL, 
	sighting TEXT, 
	CONSTRAINT pk_serving_gateways PRIMARY KEY (cluster_id, stream)
);
INSERT INTO "serving_gateways" VALUES('clu-zpt2fcfwkgns','one',5,1807351320000,'{"health":{"ready":{"run-7nymzspqmetr":true},"drained":[],"in_flight":{}},"demand":{"end-qtbdd4cf2rbf":0}}');
CREATE TABLE session_apps (
	id TEXT NOT NULL, 
	session_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	port BIGINT, 
	folder TEXT, 
	sharing TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	CONSTRAINT pk_session_apps PRIMARY KEY (id), 
	CONSTRAINT fk_session_apps_session_id FOREIGN KEY(session_id) REFERENCES sessions (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT uq_session_apps_session_id_name UNIQUE (session_id, name)
);
INSERT INTO "session_apps" VALUES('app-s2dy0px3ww7g','ses-qfa11veh6t0g','tensorboard','tensorboard',NULL,NULL,'private',1807351320000);
CREATE TABLE session_events (
	id INTEGER NOT NULL, 
	session_id TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	kind TEXT NOT NULL, 
	reason TEXT, 
	message TEXT NOT NULL, 
	CONSTRAINT pk_session_events PRIMARY KEY (id), 
	CONSTRAINT fk_session_events_session_id FOREIGN KEY(session_id) REFERENCES sessions (id) DEFERRABLE INITIALLY DEFERRED
);
INSERT INTO "session_events" VALUES(1,'ses-d9s90sht3qg8',1804669200000,'queued',NULL,'Queued.');
INSERT INTO "session_events" VALUES(2,'ses-d9s90sht3qg8',1804669200000,'starting',NULL,'Starting on node-1, at 0.25 credits an hour.');
INSERT INTO "session_events" VALUES(3,'ses-d9s90sht3qg8',1804669200000,'running',NULL,'Running on node-1.');
INSERT INTO "session_events" VALUES(4,'ses-d9s90sht3qg8',1804672800000,'terminated','completed','It exited with code 0.');
INSERT INTO "session_events" VALUES(5,'ses-7c3fsq4bme4m',1807351260000,'queued',NULL,'Queued.');
INSERT INTO "session_events" VALUES(6,'ses-7c3fsq4bme4m',1807351260000,'starting',NULL,'Starting on node-1, at 0.0625 credits an hour.');
INSERT INTO "session_events" VALUES(7,'ses-7c3fsq4bme4m',1807351260000,'running',NULL,'Running on node-1.');
INSERT INTO "session_events" VALUES(8,'ses-7c3fsq4bme4m',1807351320000,'terminating','user_removed','Stopped because its owner was removed.');
INSERT INTO "session_events" VALUES(9,'ses-qfa11veh6t0g',1807351320000,'queued',NULL,'Queued.');
INSERT INTO "session_events" VALUES(10,'ses-qfa11veh6t0g',1807351320000,'starting',NULL,'Starting on node-1, at 0.0625 credits an hour.');
INSERT INTO "session_events" VALUES(11,'ses-qfa11veh6t0g',1807351320000,'running',NULL,'Running on node-1.');
INSERT INTO "session_events" VALUES(12,'ses-d0et7aq6y04x',1807351320000,'queued',NULL,'Queued.');
INSERT INTO "session_events" VALUES(13,'ses-d0et7aq6y04x',1807351320000,'starting',NULL,'Starting on node-1, at 0.0625 credits an hour.');
INSERT INTO "session_events" VALUES(14,'ses-d0et7aq6y04x',1807351320000,'running',NULL,'Running on node-1.');
INSERT INTO "session_events" VALUES(15,'ses-xr3kt65paz29',1807351320000,'queued',NULL,'Waiting for first to complete.');
INSERT INTO "session_events" VALUES(16,'ses-sgphcbj8hr9v',1807351320000,'queued',NULL,'Queued.');
INSERT INTO "session_events" VALUES(17,'ses-rtb526fspzxc',1807351320000,'queued',NULL,'Queued.');
INSERT INTO "session_events" VALUES(18,'ses-rmdm4pm7xxqb',1807351320000,'queued',NULL,'Queued.');
INSERT INTO "session_events" VALUES(19,'ses-sgphcbj8hr9v',1807351320000,'starting',NULL,'Starting on node-1, free of charge.');
INSERT INTO "session_events" VALUES(20,'ses-rtb526fspzxc',1807351320000,'starting',NULL,'Starting on node-1, at 0.0625 credits an hour.');
INSERT INTO "session_events" VALUES(21,'ses-rmdm4pm7xxqb',1807351320000,'starting',NULL,'Starting on node-1, free of charge.');
INSERT INTO "session_events" VALUES(22,'ses-rtb526fspzxc',1807351320000,'running',NULL,'Running on node-1.');
INSERT INTO "session_events" VALUES(23,'ses-rmdm4pm7xxqb',1807351320000,'running',NULL,'Running on node-1.');
INSERT INTO "session_events" VALUES(24,'ses-sgphcbj8hr9v',1807351320000,'running',NULL,'Running on node-1.');
INSERT INTO "session_events" VALUES(25,'ses-4vwq3ezhyfhh',1807351400000,'queued',NULL,'Queued.');
INSERT INTO "session_events" VALUES(26,'ses-78szpx8n55yc',1807351400000,'queued',NULL,'Queued.');
INSERT INTO "session_events" VALUES(27,'ses-4vwq3ezhyfhh',1807351400000,'starting',NULL,'Starting on workstation, at 0.0625 credits an hour.');
INSERT INTO "session_events" VALUES(28,'ses-78szpx8n55yc',1807351400000,'starting',NULL,'Starting on workstation, at 0.0625 credits an hour.');
INSERT INTO "session_events" VALUES(29,'ses-78szpx8n55yc',1807351400000,'running',NULL,'Running on workstation.');
INSERT INTO "session_events" VALUES(30,'ses-4vwq3ezhyfhh',1807351400000,'pausing','requested','Paused by grace@acme.test.');
INSERT INTO "session_events" VALUES(31,'ses-4vwq3ezhyfhh',1807351400000,'paused','requested','Paused by grace@acme.test.');
CREATE TABLE session_ports (
	cluster_id TEXT NOT NULL, 
	port BIGINT NOT NULL, 
	user_id TEXT NOT NULL, 
	session_id TEXT NOT NULL, 
	app_id TEXT, 
	CONSTRAINT pk_session_ports PRIMARY KEY (cluster_id, port), 
	CONSTRAINT fk_session_ports_cluster_id FOREIGN KEY(cluster_id) REFERENCES clusters (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT fk_session_ports_session_id FOREIGN KEY(session_id) REFERENCES sessions (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT fk_session_ports_user_id FOREIGN KEY(user_id) REFERENCES users (id) DEFERRABLE INITIALLY DEFERRED
);
INSERT INTO "session_ports" VALUES('clu-zpt2fcfwkgns',8800,'usr-v0kxck6d7q4c','ses-qfa11veh6t0g',NULL);
CREATE TABLE sessions (
	id TEXT NOT NULL, 
	serial BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	live_name TEXT, 
	kind TEXT NOT NULL, 
	owner_id TEXT NOT NULL, 
	group_id TEXT NOT NULL, 
	organization_id TEXT NOT NULL, 
	workspace_id TEXT, 
	parent_id TEXT, 
	needs TEXT NOT NULL, 
	program TEXT NOT NULL, 
	job TEXT, 
	sealed_env BLOB, 
	priority BIGINT NOT NULL, 
	max_runtime_ms BIGINT, 
	want TEXT NOT NULL, 
	state TEXT NOT NULL, 
	reason TEXT, 
	message TEXT, 
	asked_by_id TEXT, 
	warnings JSON NOT NULL, 
	exit_code BIGINT, 
	version BIGINT NOT NULL, 
	queued_at BIGINT NOT NULL, 
	avoid_nodes JSON NOT NULL, 
	avoid_until BIGINT, 
	deferred_for TEXT, 
	deferred_until BIGINT, 
	awaited BOOLEAN, 
	runs BIGINT NOT NULL, 
	run_id TEXT, 
	cluster_id TEXT, 
	past_running_ms BIGINT NOT NULL, 
	past_cost BIGINT NOT NULL, 
	refunded BIGINT NOT NULL, 
	created_at BIGINT NOT NULL, 
	ended_at BIGINT, 
	CONSTRAINT pk_sessions PRIMARY KEY (id), 
	CONSTRAINT fk_sessions_group_id FOREIGN KEY(group_id) REFERENCES groups (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT fk_sessions_owner_id FOREIGN KEY(owner_id) REFERENCES users (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT fk_sessions_workspace_id FOREIGN KEY(workspace_id) REFERENCES workspaces (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT uq_sessions_owner_id_live_name UNIQUE (owner_id, live_name), 
	CONSTRAINT uq_sessions_serial UNIQUE (serial)
);
INSERT INTO "sessions" VALUES('ses-d9s90sht3qg8',33,'finished',NULL,'job','usr-v0kxck6d7q4c','grp-35p3hss0hj3f','org-vbn9dzhy67br','wsp-6mmkcqxwg0ek',NULL,'{"size":{"gpus":1,"preset":"L","tier":"L","vram_mib":null,"cores":null,"cpu_milli":null,"memory_mib":null,"offering_id":null},"members":1,"together":null,"one_of_many":false,"works_in_home":false,"spot":false,"min_cuda":0,"named_image":null,"volume_ids":[],"cluster_id":null,"region":null,"node_pool_id":null}','{"command":["train"],"image":null,"workdir":null,"secrets":[],"ray":false,"circle":null}',NULL,NULL,0,NULL,'terminated','terminated','completed','It exited with code 0.',NULL,'{}',0,4,1804669200000,'[]',NULL,NULL,NULL,NULL,1,'run-h9a09xg9xaxj','clu-zpt2fcfwkgns',3600000,250000,0,1804669200000,1804672800000);
INSERT INTO "sessions" VALUES('ses-7c3fsq4bme4m',87,'notebook-7c3fsq',NULL,'interactive','usr-mm4httxn43fy','grp-35p3hss0hj3f','org-vbn9dzhy67br',NULL,NULL,'{"size":{"gpus":1,"preset":"S","tier":"S","vram_mib":null,"cores":null,"cpu_milli":null,"memory_mib":null,"offering_id":null},"members":1,"together":null,"one_of_many":false,"works_in_home":false,"spot":false,"min_cuda":0,"named_image":null,"volume_ids":[],"cluster_id":null,"region":null,"node_pool_id":null}','{"command":null,"image":null,"workdir":null,"secrets":[],"ray":false,"circle":null}',NULL,NULL,0,NULL,'terminated','terminating','user_removed','Stopped because its owner was removed.',NULL,'{}',NULL,4,1807351260000,'[]',NULL,NULL,NULL,NULL,1,'run-x5xa2efv3gf9','clu-zpt2fcfwkgns',0,0,0,1807351260000,NULL);
INSERT INTO "sessions" VALUES('ses-qfa11veh6t0g',114,'notebook','notebook','interactive','usr-v0kxck6d7q4c','grp-35p3hss0hj3f','org-vbn9dzhy67br',NULL,NULL,'{"size":{"gpus":1,"preset":"S","tier":"S","vram_mib":null,"cores":null,"cpu_milli":null,"memory_mib":null,"offering_id":null},"members":1,"together":null,"one_of_many":false,"works_in_home":false,"spot":false,"min_cuda":0,"named_image":null,"volume_ids":[],"cluster_id":null,"region":null,"node_pool_id":null}','{"command":null,"image":null,"workdir":null,"secrets":["HUB_TOKEN"],"ray":false,"circle":null}',NULL,X'D105820CA568DC9E4EC31097E69FC2528270C5A63D455145671C7CB690F4551D8C5BB75EAB3A',0,NULL,'running','running',NULL,'Running on node-1.',NULL,'{}',NULL,4,1807351320000,'[]',NULL,NULL,NULL,NULL,1,'run-wf4nvqbfhdyy','clu-zpt2fcfwkgns',0,0,0,1807351320000,NULL);
INSERT INTO "sessions" VALUES('ses-d0et7aq6y04x',122,'first','first','job','usr-v0kxck6d7q4c','grp-35p3hss0hj3f','org-vbn9dzhy67br','wsp-6mmkcqxwg0ek',NULL,'{"size":{"gpus":1,"preset":"S","tier":"S","vram_mib":null,"cores":null,"cpu_milli":null,"memory_mib":null,"offering_id":null},"members":1,"together":null,"one_of_many":false,"works_in_home":false,"spot":false,"min_cuda":0,"named_image":null,"volume_ids":[],"cluster_id":null,"region":null,"node_pool_id":null}','{"command":["train"],"image":null,"workdir":null,"secrets":[],"ray":false,"circle":null}','{"retries":1,"retry_delay_ms":10000,"failed_tries":0,"after":[],"array_index":null}',NULL,0,NULL,'running','running',NULL,'Running on node-1.',NULL,'{}',NULL,3,1807351320000,'[]',NULL,NULL,NULL,1,1,'run-aa9jsnyvzc26','clu-zpt2fcfwkgns',0,0,0,1807351320000,NULL);
INSERT INTO "sessions" VALUES('ses-xr3kt65paz29',127,'second','second','job','usr-v0kxck6d7q4c','grp-35p3hss0hj3f','org-vbn9dzhy67br',NULL,NULL,'{"size":{"gpus":1,"preset":"S","tier":"S","vram_mib":null,"cores":null,"cpu_milli":null,"memory_mib":null,"offering_id":null},"members":1,"together":null,"one_of_many":false,"works_in_home":false,"spot":false,"min_cuda":0,"named_image":null,"volume_ids":[],"cluster_id":null,"region":null,"node_pool_id":null}','{"command":["evaluate"],"image":null,"workdir":null,"secrets":[],"ray":false,"circle":null}','{"retries":0,"retry_delay_ms":10000,"failed_tries":0,"after":["ses-d0et7aq6y04x"],"array_index":null}',NULL,0,NULL,'running','queued',NULL,NULL,NULL,'{}',NULL,1,1807351320000,'[]',NULL,'Waiting for first to complete.',NULL,NULL,0,NULL,NULL,0,0,0,1807351320000,NULL);
INSERT INTO "sessions" VALUES('ses-sgphcbj8hr9v',131,'nightly-20270410-1002',NULL,'job','usr-v0kxck6d7q4c','grp-35p3hss0hj3f','org-vbn9dzhy67br',NULL,'sch-z6s0acb9vf3y','{"size":{"gpus":0,"preset":"cpu","tier":"cpu","vram_mib":null,"cores":null,"cpu_milli":null,"memory_mib":null,"offering_id":null},"members":1,"together":null,"one_of_many":false,"works_in_home":false,"spot":false,"min_cuda":0,"named_image":null,"volume_ids":[],"cluster_id":null,"region":null,"node_pool_id":null}','{"command":["report"],"image":null,"workdir":null,"secrets":[],"ray":false,"circle":null}',NULL,X'E532D4E98C8A70BEB6E6059FF0CE7A4AB8630E908AA38909208C837D064EE18E9F6793ECD63057F2C97C8B47C4B1B618E45F8BA6C2F47AFA4ECA9762939DF4F4FD9160924C182B0A59D179FF2E73485663',0,NULL,'running','running',NULL,'Running on node-1.',NULL,'{}',NULL,3,1807351320000,'[]',NULL,NULL,NULL,NULL,1,'run-ft4w76pkbx7w','clu-zpt2fcfwkgns',0,0,0,1807351320000,NULL);
INSERT INTO "sessions" VALUES('ses-rtb526fspzxc',133,'model-1',NULL,'replica','usr-v0kxck6d7q4c','grp-35p3hss0hj3f','org-vbn9dzhy67br',NULL,'end-qtbdd4cf2rbf','{"size":{"gpus":1,"preset":"S","tier":"S","vram_mib":null,"cores":null,"cpu_milli":null,"memory_mib":null,"offering_id":null},"members":1,"together":null,"one_of_many":true,"works_in_home":false,"spot":false,"min_cuda":0,"named_image":null,"volume_ids":[],"cluster_id":"clu-zpt2fcfwkgns","region":null,"node_pool_id":null}','{"command":["engine"],"image":null,"workdir":null,"secrets":[],"ray":false,"circle":null}',NULL,X'76D53749D4F2F94B28B321C03E916097B1C8DA5DD66828F0B709EF0AC434B89EC931D7F679B37C5FBA68C80D62812D24F06AA2CBDE38F34E968C4409DFB76CAF6625262424C05D62F3386086EF89396D391178',0,NULL,'running','running',NULL,'Running on node-1.',NULL,'{}',NULL,3,1807351320000,'[]',NULL,NULL,NULL,NULL,1,'run-7nymzspqmetr','clu-zpt2fcfwkgns',0,0,0,1807351320000,NULL);
INSERT INTO "sessions" VALUES('ses-rmdm4pm7xxqb',135,'array-1nbq6b.0',NULL,'job','usr-v0kxck6d7q4c','grp-35p3hss0hj3f','org-vbn9dzhy67br',NULL,'arr-1nbq6btr1t4z','{"size":{"gpus":0,"preset":"cpu","tier":"cpu","vram_mib":null,"cores":null,"cpu_milli":null,"memory_mib":null,"offering_id":null},"members":1,"together":null,"one_of_many":true,"works_in_home":false,"spot":false,"min_cuda":0,"named_image":null,"volume_ids":[],"cluster_id":null,"region":null,"node_pool_id":null}','{"command":["sweep"],"image":null,"workdir":null,"secrets":[],"ray":false,"circle":null}','{"retries":0,"retry_delay_ms":10000,"failed_tries":0,"after":[],"array_index":0}',X'C370F05A106401B2D1AB0D756E22E92F309E972778B3FA4D7539020B514EB3F54F3F528B8B2BA5510AB995B213AA9CF9383E603F52CDDE028AAE0A123DA0D3123DD9D822D475420FF4F3ECC80895FBC6BC6F4451',0,NULL,'running','running',NULL,'Running on node-1.',NULL,'{}',NULL,3,1807351320000,'[]',NULL,NULL,NULL,NULL,1,'run-bk6papp0vxkq','clu-zpt2fcfwkgns',0,0,0,1807351320000,NULL);
INSERT INTO "sessions" VALUES('ses-4vwq3ezhyfhh',190,'session-4vwq3e',NULL,'interactive','usr-dwrnxb2cn1gj','grp-35p3hss0hj3f','org-vbn9dzhy67br',NULL,NULL,'{"size":{"gpus":1,"preset":"S","tier":"S","vram_mib":null,"cores":null,"cpu_milli":null,"memory_mib":null,"offering_id":null},"members":1,"together":null,"one_of_many":false,"works_in_home":false,"spot":false,"min_cuda":0,"named_image":null,"volume_ids":["vol-bkq825jhc5ex"],"cluster_id":"clu-m6d590j19c87","region":null,"node_pool_id":null}','{"command":["sh","-c","echo \"$(cat data/result) $TOKEN\" >> data/starts; exec sleep 600"],"image":null,"workdir":null,"secrets":["TOKEN"],"ray":false,"circle":null}',NULL,NULL,0,NULL,'paused','paused','requested','Paused by grace@acme.test.','usr-dwrnxb2cn1gj','{}',NULL,4,1807351400000,'[]',NULL,NULL,NULL,NULL,1,'run-hrs9xs78ks3v','clu-m6d590j19c87',118,2,0,1807351400000,NULL);
INSERT INTO "sessions" VALUES('ses-78szpx8n55yc',191,'job-78szpx',NULL,'job','usr-dwrnxb2cn1gj','grp-35p3hss0hj3f','org-vbn9dzhy67br',NULL,NULL,'{"size":{"gpus":1,"preset":"S","tier":"S","vram_mib":null,"cores":null,"cpu_milli":null,"memory_mib":null,"offering_id":null},"members":1,"together":null,"one_of_many":false,"works_in_home":false,"spot":false,"min_cuda":0,"named_image":null,"volume_ids":["vol-bkq825jhc5ex"],"cluster_id":"clu-m6d590j19c87","region":null,"node_pool_id":null}','{"command":["sh","-c","until [ -e data/go ]; do sleep 0.02; done; echo done; exit 3"],"image":null,"workdir":null,"secrets":[],"ray":false,"circle":null}',NULL,NULL,0,NULL,'running','running',NULL,'Running on workstation.',NULL,'{}',NULL,3,1807351400000,'[]',NULL,NULL,NULL,NULL,1,'run-e2qmy9ys2r9b','clu-m6d590j19c87',0,0,0,1807351400000,NULL);
CREATE TABLE sign_in_links (
	user_id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	expires_at BIGINT NOT NULL, 
	CONSTRAINT pk_sign_in_links PRIMARY KEY (user_id, kind), 
	CONSTRAINT fk_sign_in_links_user_id FOREIGN KEY(user_id) REFERENCES users (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT uq_sign_in_links_digest UNIQUE (digest)
);
INSERT INTO "sign_in_links" VALUES('usr-v0kxck6d7q4c','from_platform','9bbdb9ecb4d299f49b83d7ebc23e86c20eb044850272478e2910e4db6f7ec860',1805274000000);
INSERT INTO "sign_in_links" VALUES('usr-fe6dsgxfpyyn','from_platform','d227612154fbdb87aae8eb4dde126312fe5c2e733cd96997af65e0a132ebe33f',1807956060000);
INSERT INTO "sign_in_links" VALUES('usr-mm4httxn43fy','from_platform','3b7faaedca8f22eba5ddbfb2fc4b3bf4cf0ba7d4b2b5d0e20615a3f5f430b98c',1807956060000);
INSERT INTO "sign_in_links" VALUES('usr-dwrnxb2cn1gj','from_platform','71cdb2a12551aa00714fc5aeb99a3bdd02912b54089ed7c44bcc36b07ab010ca',1807956200000);
INSERT INTO "sign_in_links" VALUES('usr-dwrnxb2cn1gj','mailed','19755f993185a5706904814fa6786cd0a8c8130c0e49abb08c9397cc4a6c4a28',1807956200000);
CREATE TABLE sign_up_settings (
	id BIGINT NOT NULL, 
	group_id TEXT, 
	domains JSON NOT NULL, 
	CONSTRAINT pk_sign_up_settings PRIMARY KEY (id), 
	CONSTRAINT fk_sign_up_settings_group_id FOREIGN KEY(group_id) REFERENCES groups (id) DEFERRABLE INITIALLY DEFERRED
);
INSERT INTO "sign_up_settings" VALUES(1,'grp-35p3hss0hj3f','[]');
CREATE TABLE sign_ups (
	id TEXT NOT NULL, 
	email TEXT NOT NULL, 
	name TEXT NOT NULL, 
	group_id TEXT, 
	organization_name TEXT NOT NULL, 
	digest TEXT, 
	user_id TEXT, 
	created_at BIGINT NOT NULL, 
	CONSTRAINT pk_sign_ups PRIMARY KEY (id), 
	CONSTRAINT fk_sign_ups_group_id FOREIGN KEY(group_id) REFERENCES groups (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT fk_sign_ups_user_id FOREIGN KEY(user_id) REFERENCES users (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT uq_sign_ups_digest UNIQUE (digest), 
	CONSTRAINT uq_sign_ups_email UNIQUE (email)
);
INSERT INTO "sign_ups" VALUES('sup-0nsj1rszkp1y','newcomer@example.test','newcomer','grp-35p3hss0hj3f','customer',NULL,NULL,1807351260000);
CREATE TABLE silences (
	id TEXT NOT NULL, 
	matchers JSON NOT NULL, 
	starts_at BIGINT NOT NULL, 
	ends_at BIGINT NOT NULL, 
	note TEXT NOT NULL, 
	created_by TEXT NOT NULL, 
	CONSTRAINT pk_silences PRIMARY KEY (id)
);
INSERT INTO "silences" VALUES('sil-3z0gm3b32m75','{"rule": "card-hot"}',1807351320000,1807354920000,'','admin@localhost');
CREATE TABLE skipped_numbers (
	kind TEXT NOT NULL, 
	first BIGINT NOT NULL, 
	last BIGINT NOT NULL, 
	CONSTRAINT pk_skipped_numbers PRIMARY KEY (kind, first)
);
INSERT INTO "skipped_numbers" VALUES('credit_note',1,1);
ANALYZE "sqlite_master";
INSERT INTO "sqlite_stat1" VALUES('alerts','ix_alerts_state','1000000 20000 sz=20 noskipscan');
INSERT INTO "sqlite_stat1" VALUES('arrays','ix_arrays_has_room','1000000 20000 sz=4 noskipscan');
INSERT INTO "sqlite_stat1" VALUES('bookings','ix_bookings_stray_in','1000000 20000 sz=20 noskipscan');
INSERT INTO "sqlite_stat1" VALUES('credit_requests','ix_credit_requests_state_target_id','1000000 20000 10 sz=40 noskipscan');
INSERT INTO "sqlite_stat1" VALUES('endpoints','ix_endpoints_live','1000000 20000 sz=4 noskipscan');
INSERT INTO "sqlite_stat1" VALUES('nodes','ix_nodes_cluster_id','1000000 20000 sz=20 noskipscan');
INSERT INTO "sqlite_stat1" VALUES('outbox','ix_outbox_state_due_at','1000000 20000 10 sz=24 noskipscan');
INSERT INTO "sqlite_stat1" VALUES('runs','ix_runs_confirmed_cluster_id','1000000 20000 400 sz=24 noskipscan');
INSERT INTO "sqlite_stat1" VALUES('runs','ix_runs_live_owner_id','1000000 20000 10 sz=24 noskipscan');
INSERT INTO "sqlite_stat1" VALUES('sessions','ix_sessions_state_group_id','1000000 20000 10 sz=40 noskipscan');
INSERT INTO "sqlite_stat1" VALUES('sessions','ix_sessions_state_organization_id_serial','1000000 20000 10 1 sz=44 noskipscan');
INSERT INTO "sqlite_stat1" VALUES('sessions','ix_sessions_state_owner_id','1000000 20000 10 sz=40 noskipscan');
INSERT INTO "sqlite_stat1" VALUES('sessions','ix_sessions_state_serial','1000000 20000 1 sz=24 noskipscan');
INSERT INTO "sqlite_stat1" VALUES('users','ix_users_pending','1000000 20000 sz=4 noskipscan');
INSERT INTO "sqlite_stat1" VALUES('volumes','ix_volumes_cluster_id','1000000 20000 sz=20 noskipscan');
CREATE TABLE ssh_keys (
	id TEXT NOT NULL, 
	user_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	fingerprint TEXT NOT NULL, 
	public_key TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	last_used_at BIGINT, 
	CONSTRAINT pk_ssh_keys PRIMARY KEY (id), 
	CONSTRAINT fk_ssh_keys_user_id FOREIGN KEY(user_id) REFERENCES users (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT uq_ssh_keys_user_id_fingerprint UNIQUE (user_id, fingerprint)
);
INSERT INTO "ssh_keys" VALUES('ssh-s1vptx05xz1b','usr-v0kxck6d7q4c','ssh-ed25519','SHA256:kmYcvdi2GkPeWxB6XLjrZB8JHsy2Hm8luHMFp9GMvqk','ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA',1807351260000,NULL);
CREATE TABLE storage_pools (
	cluster_id TEXT NOT NULL, 
	storage_class TEXT NOT NULL, 
	capacity_mib BIGINT, 
	tenant_id TEXT, 
	"default" BOOLEAN NOT NULL, 
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	CONSTRAINT pk_storage_pools PRIMARY KEY (id), 
	CONSTRAINT fk_storage_pools_cluster_id FOREIGN KEY(cluster_id) REFERENCES clusters (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT uq_storage_pools_name UNIQUE (name)
);
INSERT INTO "storage_pools" VALUES('clu-zpt2fcfwkgns','standard',NULL,NULL,1,'spl-w1drm01qyqr3','main');
INSERT INTO "storage_pools" VALUES('clu-m6d590j19c87','local',NULL,NULL,1,'spl-x902m2f2r9c6','local');
CREATE TABLE strays (
	cluster_id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	id TEXT NOT NULL, 
	session_name TEXT, 
	user_name TEXT, 
	nodes JSON NOT NULL, 
	volume TEXT, 
	stopping BOOLEAN NOT NULL, 
	found_at BIGINT NOT NULL, 
	CONSTRAINT pk_strays PRIMARY KEY (cluster_id, kind, id), 
	CONSTRAINT fk_strays_cluster_id FOREIGN KEY(cluster_id) REFERENCES clusters (id) DEFERRABLE INITIALLY DEFERRED
);
INSERT INTO "strays" VALUES('clu-zpt2fcfwkgns','volume','vol-sn7783mfa4sm',NULL,NULL,'[]','{"id":"vol-sn7783mfa4sm","organization_id":null,"size_mib":null,"storage_class":null}',0,1807351260000);
CREATE TABLE tallies (
	id TEXT NOT NULL, 
	sessions BIGINT NOT NULL, 
	vram_mib BIGINT NOT NULL, 
	cores BIGINT NOT NULL, 
	cpu_milli BIGINT NOT NULL, 
	memory_mib BIGINT NOT NULL, 
	CONSTRAINT pk_tallies PRIMARY KEY (id)
);
INSERT INTO "tallies" VALUES('usr-v0kxck6d7q4c',5,7680,1875,8500,34816);
INSERT INTO "tallies" VALUES('org-vbn9dzhy67br',7,11264,3125,10375,42496);
INSERT INTO "tallies" VALUES('grp-35p3hss0hj3f',7,11264,3125,10375,42496);
INSERT INTO "tallies" VALUES('usr-mm4httxn43fy',1,2560,625,1500,6144);
INSERT INTO "tallies" VALUES('usr-dwrnxb2cn1gj',1,1024,625,375,1536);
CREATE TABLE usage_postings (
	id INTEGER NOT NULL, 
	day BIGINT NOT NULL, 
	organization_id TEXT NOT NULL, 
	group_id TEXT NOT NULL, 
	user_id TEXT NOT NULL, 
	workspace_id TEXT NOT NULL, 
	offering_id TEXT NOT NULL, 
	region TEXT NOT NULL, 
	cost BIGINT NOT NULL, 
	refunded BIGINT NOT NULL, 
	written_off BIGINT NOT NULL, 
	running_ms BIGINT NOT NULL, 
	card_ms BIGINT NOT NULL, 
	CONSTRAINT pk_usage_postings PRIMARY KEY (id)
);
INSERT INTO "usage_postings" VALUES(1,1807315200000,'org-vbn9dzhy67br','grp-35p3hss0hj3f','usr-dwrnxb2cn1gj','','off-vzqjpxk43kc0','default',2,0,0,118,7);
CREATE TABLE usage_series (
	id TEXT NOT NULL, 
	organization_id TEXT NOT NULL, 
	group_id TEXT NOT NULL, 
	user_id TEXT NOT NULL, 
	workspace_id TEXT NOT NULL, 
	offering_id TEXT NOT NULL, 
	region TEXT NOT NULL, 
	CONSTRAINT pk_usage_series PRIMARY KEY (id)
);
INSERT INTO "usage_series" VALUES('4135fd94a3f0449f4570','org-vbn9dzhy67br','grp-35p3hss0hj3f','usr-v0kxck6d7q4c','wsp-6mmkcqxwg0ek','off-4yedr1q9wk02','default');
INSERT INTO "usage_series" VALUES('04ff6887684f501d5d47','org-vbn9dzhy67br','grp-35p3hss0hj3f','','wsp-6mmkcqxwg0ek','off-4yedr1q9wk02','default');
CREATE TABLE usage_totals (
	series_id TEXT NOT NULL, 
	day BIGINT NOT NULL, 
	cost BIGINT NOT NULL, 
	refunded BIGINT NOT NULL, 
	written_off BIGINT NOT NULL, 
	running_ms BIGINT NOT NULL, 
	card_ms BIGINT NOT NULL, 
	CONSTRAINT pk_usage_totals PRIMARY KEY (series_id, day)
);
INSERT INTO "usage_totals" VALUES('4135fd94a3f0449f4570',1804636800000,250000,0,0,3600000,900000);
INSERT INTO "usage_totals" VALUES('04ff6887684f501d5d47',1804636800000,250000,0,0,3600000,900000);
CREATE TABLE users (
	id TEXT NOT NULL, 
	email TEXT NOT NULL, 
	name TEXT NOT NULL, 
	organization_id TEXT NOT NULL, 
	role TEXT NOT NULL, 
	weight BIGINT NOT NULL, 
	disabled BOOLEAN NOT NULL, 
	custom_role_id TEXT, 
	is_service BOOLEAN NOT NULL, 
	pending BOOLEAN NOT NULL, 
	address_in_doubt BOOLEAN NOT NULL, 
	removed_at BIGINT, 
	volumes_kept_until BIGINT, 
	password_hash TEXT, 
	created_at BIGINT NOT NULL, 
	CONSTRAINT pk_users PRIMARY KEY (id), 
	CONSTRAINT fk_users_custom_role_id FOREIGN KEY(custom_role_id) REFERENCES roles (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT fk_users_organization_id FOREIGN KEY(organization_id) REFERENCES organizations (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT uq_users_email UNIQUE (email)
);
INSERT INTO "users" VALUES('usr-2ks5e1t3wjhf','admin@localhost','admin','org-n25ntndyje91','platform_admin',1,0,NULL,0,0,0,NULL,NULL,NULL,1804669200000);
INSERT INTO "users" VALUES('usr-v0kxck6d7q4c','ada@acme.test','ada','org-vbn9dzhy67br','member',1,0,NULL,0,0,0,NULL,NULL,NULL,1804669200000);
INSERT INTO "users" VALUES('usr-fe6dsgxfpyyn','bob@acme.test','bob','org-vbn9dzhy67br','member',1,0,NULL,0,0,0,NULL,NULL,NULL,1807351260000);
INSERT INTO "users" VALUES('usr-7wdyp3chb9wg','ci@acme.service.invalid','ci','org-vbn9dzhy67br','member',1,0,NULL,1,0,0,NULL,NULL,NULL,1807351260000);
INSERT INTO "users" VALUES('usr-mm4httxn43fy','leaver@acme.test','leaver','org-vbn9dzhy67br','member',1,1,NULL,0,0,0,1807351320000,1809943320000,NULL,1807351260000);
INSERT INTO "users" VALUES('usr-dwrnxb2cn1gj','grace@acme.test','grace','org-vbn9dzhy67br','member',1,0,NULL,0,0,0,NULL,NULL,'$argon2id$v=19$m=65536,t=3,p=4$9fQL9dW7m8nhEldVkvVuBQ$H8ZOv1SFSCzEDRp6+ipf+0ySR/zhOqEW40PBtrxJeA4',1807351400000);
CREATE TABLE volumes (
	organization_id TEXT NOT NULL, 
	owner_id TEXT, 
	group_id TEXT, 
	workspace_id TEXT, 
	read_only BOOLEAN NOT NULL, 
	source TEXT, 
	cluster_id TEXT NOT NULL, 
	pool_id TEXT NOT NULL, 
	size_mib BIGINT NOT NULL, 
	state TEXT NOT NULL, 
	message TEXT, 
	node TEXT, 
	used_mib BIGINT, 
	created_at BIGINT NOT NULL, 
	deleted_at BIGINT, 
	purging BOOLEAN NOT NULL, 
	spared BOOLEAN NOT NULL, 
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	CONSTRAINT pk_volumes PRIMARY KEY (id), 
	CONSTRAINT fk_volumes_cluster_id FOREIGN KEY(cluster_id) REFERENCES clusters (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT fk_volumes_group_id FOREIGN KEY(group_id) REFERENCES groups (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT fk_volumes_organization_id FOREIGN KEY(organization_id) REFERENCES organizations (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT fk_volumes_owner_id FOREIGN KEY(owner_id) REFERENCES users (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT fk_volumes_pool_id FOREIGN KEY(pool_id) REFERENCES storage_pools (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT fk_volumes_workspace_id FOREIGN KEY(workspace_id) REFERENCES workspaces (id) DEFERRABLE INITIALLY DEFERRED
);
INSERT INTO "volumes" VALUES('org-vbn9dzhy67br','usr-v0kxck6d7q4c',NULL,NULL,0,NULL,'clu-zpt2fcfwkgns','spl-w1drm01qyqr3',20480,'ready',NULL,NULL,NULL,1804669200000,NULL,0,0,'vol-y7pdbwew72ns','home');
INSERT INTO "volumes" VALUES('org-vbn9dzhy67br','usr-mm4httxn43fy',NULL,NULL,0,NULL,'clu-zpt2fcfwkgns','spl-w1drm01qyqr3',20480,'ready',NULL,NULL,NULL,1807351260000,NULL,0,0,'vol-gsme1zvf605q','home');
INSERT INTO "volumes" VALUES('org-vbn9dzhy67br','usr-v0kxck6d7q4c',NULL,NULL,0,NULL,'clu-zpt2fcfwkgns','spl-w1drm01qyqr3',1024,'ready',NULL,NULL,NULL,1807351320000,1807351320000,0,0,'vol-8xc6bwjygk4z','old');
INSERT INTO "volumes" VALUES('org-vbn9dzhy67br','usr-dwrnxb2cn1gj',NULL,NULL,0,NULL,'clu-m6d590j19c87','spl-x902m2f2r9c6',1024,'ready',NULL,NULL,0,1807351400000,NULL,0,0,'vol-bkq825jhc5ex','data');
INSERT INTO "volumes" VALUES('org-vbn9dzhy67br','usr-dwrnxb2cn1gj',NULL,NULL,0,NULL,'clu-m6d590j19c87','spl-x902m2f2r9c6',20480,'ready',NULL,NULL,0,1807351400000,NULL,0,0,'vol-9h2dr1ajf20b','home');
CREATE TABLE webhook_networks (
	network TEXT NOT NULL, 
	CONSTRAINT pk_webhook_networks PRIMARY KEY (network)
);
INSERT INTO "webhook_networks" VALUES('10.1.0.0/16');
CREATE TABLE webhooks (
	owner_id TEXT NOT NULL, 
	origin TEXT NOT NULL, 
	sealed_url BLOB NOT NULL, 
	sealed_secret BLOB NOT NULL, 
	format TEXT NOT NULL, 
	topics JSON NOT NULL, 
	enabled BOOLEAN NOT NULL, 
	created_at BIGINT NOT NULL, 
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	CONSTRAINT pk_webhooks PRIMARY KEY (id), 
	CONSTRAINT uq_webhooks_owner_id_name UNIQUE (owner_id, name)
);
INSERT INTO "webhooks" VALUES('usr-v0kxck6d7q4c','https://hook.invalid',X'C787C5DF09D99BBB6C07175D5C36A7550180885AAE054891FF8DF510867D170D84E8BC5C7616E05071BEEC6F1712B2E098',X'1D2B1040F7F425DBB3771FF32F319A7934D12FC65BE9993F96C6D3FDBDA40E0C0C0EEDFA4123CD353011F8F64C95EDC7AD2570D97AA4EBD74CEA8F54','standard','[]',1,1807351320000,'whk-g795ff0rdzrq','chat');
CREATE TABLE workspace_spending (
	id TEXT NOT NULL, 
	posted BIGINT NOT NULL, 
	before_period BIGINT NOT NULL, 
	period_ends_at BIGINT, 
	told_percent BIGINT NOT NULL, 
	CONSTRAINT pk_workspace_spending PRIMARY KEY (id), 
	CONSTRAINT fk_workspace_spending_id FOREIGN KEY(id) REFERENCES workspaces (id) DEFERRABLE INITIALLY DEFERRED
);
INSERT INTO "workspace_spending" VALUES('wsp-6mmkcqxwg0ek',250000,250000,1809129600000,0);
CREATE TABLE workspaces (
	group_id TEXT NOT NULL, 
	organization_id TEXT NOT NULL, 
	description TEXT NOT NULL, 
	budget BIGINT, 
	period TEXT NOT NULL, 
	zone TEXT NOT NULL, 
	at_budget TEXT NOT NULL, 
	stopped BOOLEAN NOT NULL, 
	archived BOOLEAN NOT NULL, 
	created_at BIGINT NOT NULL, 
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	CONSTRAINT pk_workspaces PRIMARY KEY (id), 
	CONSTRAINT fk_workspaces_group_id FOREIGN KEY(group_id) REFERENCES groups (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT uq_workspaces_group_id_name UNIQUE (group_id, name)
);
INSERT INTO "workspaces" VALUES('grp-35p3hss0hj3f','org-vbn9dzhy67br','',50000000,'month','UTC','warn',0,0,1804669200000,'wsp-6mmkcqxwg0ek','thesis');
CREATE INDEX ix_alerts_state ON alerts (state);
CREATE INDEX ix_allowances_due_at ON allowances (due_at);
CREATE INDEX ix_allowances_target_id ON allowances (target_id);
CREATE INDEX ix_attempts_resets_at ON attempts (resets_at);
CREATE INDEX ix_audit_group_id ON audit (group_id);
CREATE INDEX ix_audit_organization_id ON audit (organization_id);
CREATE INDEX ix_bookings_node_id ON bookings (node_id);
CREATE INDEX ix_bookings_stray_in ON bookings (stray_in);
CREATE INDEX ix_expiries_returned ON expiries (returned);
CREATE INDEX ix_holds_user_id ON holds (user_id);
CREATE INDEX ix_inbox_notice_id ON inbox (notice_id);
CREATE INDEX ix_inbox_user_id_id ON inbox (user_id, id);
CREATE INDEX ix_ledger_source_id ON ledger (source_id);
CREATE INDEX ix_ledger_target_id ON ledger (target_id);
CREATE INDEX ix_notice_keys_at ON notice_keys (at);
CREATE INDEX ix_notices_at ON notices (at);
CREATE INDEX ix_notices_unrouted ON notices (unrouted);
CREATE INDEX ix_outbox_recipient_serial ON outbox (recipient, serial);
CREATE INDEX ix_outbox_state_due_at ON outbox (state, due_at);
CREATE INDEX ix_replies_at ON replies (at);
CREATE INDEX ix_invoices_corrects ON invoices (corrects);
CREATE INDEX ix_nodes_cluster_id ON nodes (cluster_id);
CREATE INDEX ix_nodes_name ON nodes (name);
CREATE INDEX ix_rates_offering_id ON rates (offering_id);
CREATE INDEX ix_charges_invoice ON charges (invoice);
CREATE INDEX ix_charges_organization_id ON charges (organization_id);
CREATE INDEX ix_payments_invoice ON payments (invoice);
CREATE INDEX ix_users_organization_id ON users (organization_id);
CREATE INDEX ix_users_pending ON users (pending);
CREATE INDEX ix_users_volumes_kept_until ON users (volumes_kept_until);
CREATE INDEX ix_api_keys_user_id ON api_keys (user_id);
CREATE INDEX ix_arrays_has_room ON arrays (has_room);
CREATE INDEX ix_arrays_owner_id_name ON arrays (owner_id, name);
CREATE INDEX ix_credit_requests_requester_id ON credit_requests (requester_id);
CREATE INDEX ix_credit_requests_state_target_id ON credit_requests (state, target_id);
CREATE INDEX ix_dashboards_audience ON dashboards (audience);
CREATE INDEX ix_dashboards_owner_id ON dashboards (owner_id);
CREATE INDEX ix_device_requests_expires_at ON device_requests (expires_at);
CREATE INDEX ix_endpoints_live ON endpoints (live);
CREATE INDEX ix_memberships_expires_at ON memberships (expires_at);
CREATE INDEX ix_memberships_group_id ON memberships (group_id);
CREATE INDEX ix_schedules_next_at ON schedules (next_at);
CREATE UNIQUE INDEX ix_schedules_owner_id_name ON schedules (owner_id, name);
CREATE INDEX ix_sessions_avoid_until ON sessions (avoid_until);
CREATE INDEX ix_sessions_deferred_until ON sessions (deferred_until);
CREATE INDEX ix_sessions_owner_id_name ON sessions (owner_id, name);
CREATE INDEX ix_sessions_parent_id ON sessions (parent_id);
CREATE INDEX ix_sessions_state_group_id ON sessions (state, group_id);
CREATE INDEX ix_sessions_state_organization_id_serial ON sessions (state, organization_id, serial);
CREATE INDEX ix_sessions_state_owner_id ON sessions (state, owner_id);
CREATE INDEX ix_sessions_state_serial ON sessions (state, serial);
CREATE INDEX ix_sessions_workspace_id ON sessions (workspace_id);
CREATE INDEX ix_sign_ups_created_at ON sign_ups (created_at);
CREATE INDEX ix_volumes_cluster_id ON volumes (cluster_id);
CREATE INDEX ix_volumes_group_id ON volumes (group_id);
CREATE INDEX ix_volumes_name_id ON volumes (name, id);
CREATE INDEX ix_volumes_organization_id_name_id ON volumes (organization_id, name, id);
CREATE INDEX ix_volumes_owner_id ON volumes (owner_id);
CREATE INDEX ix_endpoint_keys_endpoint_id ON endpoint_keys (endpoint_id);
CREATE INDEX ix_endpoint_replicas_endpoint_id ON endpoint_replicas (endpoint_id);
CREATE INDEX ix_runs_confirmed_cluster_id ON runs (confirmed, cluster_id);
CREATE INDEX ix_runs_live_owner_id ON runs (live, owner_id);
CREATE INDEX ix_runs_session_id ON runs (session_id);
CREATE INDEX ix_session_events_session_id ON session_events (session_id);
CREATE TRIGGER ledger_no_update BEFORE update ON ledger BEGIN SELECT RAISE(ABORT, 'ledger is append-only'); END;
CREATE TRIGGER ledger_no_delete BEFORE delete ON ledger BEGIN SELECT RAISE(ABORT, 'ledger is append-only'); END;
CREATE TRIGGER invoices_no_update BEFORE update ON invoices BEGIN SELECT RAISE(ABORT, 'invoices is append-only'); END;
CREATE TRIGGER invoices_no_delete BEFORE delete ON invoices BEGIN SELECT RAISE(ABORT, 'invoices is append-only'); END;
CREATE TRIGGER letterheads_no_update BEFORE update ON letterheads BEGIN SELECT RAISE(ABORT, 'letterheads is append-only'); END;
CREATE TRIGGER letterheads_no_delete BEFORE delete ON letterheads BEGIN SELECT RAISE(ABORT, 'letterheads is append-only'); END;
CREATE TRIGGER payments_no_update BEFORE update ON payments BEGIN SELECT RAISE(ABORT, 'payments is append-only'); END;
CREATE TRIGGER payments_no_delete BEFORE delete ON payments BEGIN SELECT RAISE(ABORT, 'payments is append-only'); END;
COMMIT;
