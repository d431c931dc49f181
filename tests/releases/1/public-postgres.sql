--
-- PostgreSQL database dump
--


-- Dumped from database version 15.18 (Debian 15.18-0+deb12u1)
-- Dumped by pg_dump version 15.18 (Debian 15.18-0+deb12u1)

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: accounts; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.accounts (
    profile_id bigint NOT NULL,
    name_key text NOT NULL,
    password_hash text NOT NULL,
    created_at timestamp with time zone NOT NULL
);


--
-- Name: alembic_version; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);


--
-- Name: games; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.games (
    id bigint NOT NULL,
    public_id character varying(16) NOT NULL,
    profile_id bigint NOT NULL,
    source character varying(16) NOT NULL,
    variant character varying(32) NOT NULL,
    start_fen text,
    moves text NOT NULL,
    half_moves integer NOT NULL,
    white text NOT NULL,
    black text NOT NULL,
    color character varying(5),
    level character varying(16),
    result character varying(5),
    reason character varying(32),
    played_on date,
    pdn text,
    fingerprint character varying(64),
    created_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone NOT NULL,
    deleted_at timestamp with time zone
);


--
-- Name: games_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.games_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: games_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.games_id_seq OWNED BY public.games.id;


--
-- Name: library_entries; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.library_entries (
    game_id bigint NOT NULL,
    profile_id bigint NOT NULL,
    deleted boolean NOT NULL,
    source character varying(16) NOT NULL,
    variant character varying(32) NOT NULL,
    result character varying(5),
    first_day date,
    last_day date,
    players text NOT NULL,
    date text NOT NULL,
    event text NOT NULL,
    last_fen text NOT NULL
);


--
-- Name: library_phases; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.library_phases (
    owner_id bigint NOT NULL,
    phase integer NOT NULL,
    game_id bigint NOT NULL,
    positions text NOT NULL
);


--
-- Name: mistakes; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.mistakes (
    profile_id bigint NOT NULL,
    puzzle_id character varying(16) NOT NULL,
    variant character varying(32) NOT NULL,
    fen text NOT NULL,
    solution text NOT NULL,
    themes text NOT NULL,
    played text,
    game character varying(16),
    due_at timestamp with time zone NOT NULL,
    state integer NOT NULL,
    stability double precision,
    difficulty double precision,
    reviewed_at timestamp with time zone
);


--
-- Name: player_ratings; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.player_ratings (
    profile_id bigint NOT NULL,
    variant character varying(32) NOT NULL,
    value double precision NOT NULL,
    deviation double precision NOT NULL,
    volatility double precision NOT NULL,
    rated_at timestamp with time zone NOT NULL
);


--
-- Name: plays; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.plays (
    id character varying(16) NOT NULL,
    profile_id bigint NOT NULL,
    guest_id bigint,
    version integer NOT NULL,
    state text NOT NULL,
    over boolean NOT NULL,
    due_at timestamp with time zone,
    updated_at timestamp with time zone NOT NULL
);


--
-- Name: profiles; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.profiles (
    id bigint NOT NULL,
    name character varying(40),
    local boolean NOT NULL,
    created_at timestamp with time zone NOT NULL
);


--
-- Name: profiles_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.profiles_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: profiles_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.profiles_id_seq OWNED BY public.profiles.id;


--
-- Name: puzzle_ratings; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.puzzle_ratings (
    variant character varying(32) NOT NULL,
    puzzle_id character varying(16) NOT NULL,
    value double precision NOT NULL,
    deviation double precision NOT NULL,
    volatility double precision NOT NULL
);


--
-- Name: puzzle_results; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.puzzle_results (
    profile_id bigint NOT NULL,
    variant character varying(32) NOT NULL,
    puzzle_id character varying(16) NOT NULL,
    solved boolean NOT NULL,
    finished boolean NOT NULL,
    themes text NOT NULL,
    rating integer NOT NULL,
    created_at timestamp with time zone NOT NULL
);


--
-- Name: rates; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.rates (
    key character varying(64) NOT NULL,
    full_at double precision NOT NULL
);


--
-- Name: reviewed_moves; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.reviewed_moves (
    game_id bigint NOT NULL,
    number integer NOT NULL,
    verdict text NOT NULL
);


--
-- Name: sessions; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.sessions (
    token_hash character varying(64) NOT NULL,
    profile_id bigint NOT NULL,
    seen_at timestamp with time zone NOT NULL
);


--
-- Name: solved_exercises; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.solved_exercises (
    profile_id bigint NOT NULL,
    variant character varying(32) NOT NULL,
    step character varying(64) NOT NULL,
    exercise character varying(16) NOT NULL,
    solved_at timestamp with time zone NOT NULL
);


--
-- Name: games id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.games ALTER COLUMN id SET DEFAULT nextval('public.games_id_seq'::regclass);


--
-- Name: profiles id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.profiles ALTER COLUMN id SET DEFAULT nextval('public.profiles_id_seq'::regclass);


--
-- Data for Name: accounts; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.accounts (profile_id, name_key, password_hash, created_at) FROM stdin;
1	ученица	$argon2id$v=19$m=19456,t=2,p=1$P3He+jjK93Iz/hWsxNDc5w$uEM+fKtZQxnBuonaJloduvej1VoceYLDZBD4gx//pEE	2026-12-25 13:25:35.298056+00
\.


--
-- Data for Name: alembic_version; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.alembic_version (version_num) FROM stdin;
0006
\.


--
-- Data for Name: games; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.games (id, public_id, profile_id, source, variant, start_fen, moves, half_moves, white, black, color, level, result, reason, played_on, pdn, fingerprint, created_at, updated_at, deleted_at) FROM stdin;
14	tft8epzpc49wr3	1	computer	russian	\N	a3-b4 b6-c5 g3-f4 c5:a3 h2-g3 f6-e5 c3-b4 a3:c5	8	Ученица		white	novice	\N	\N	2026-12-25	\N	\N	2026-12-25 13:25:44.943683+00	2026-12-25 13:25:45.089221+00	\N
1	mn55x75nxsx4dr	1	computer	international	\N	32-27 17-22 31-26 22x31 36x27 20-25 27-21 16x27 37-32 11-16 32x21 16x27 41-36 27-31 36x27 19-23 33-28 23x32x21 26x17 12x21 46-41 21-27 34-29 27-31 39-34 18-22 41-36 13-19 36x27x18 7-11 47-41 1-7 38-33 8-12 34-30 12x23x34 30x39 11-16 43-38 6-11 33-29 9-13 39-33 7-12 29-23 19x28x39 44x33 14-20 33-28 13-18 49-43 25-30 35x24 20x29 41-36 15-20 38-32 11-17 42-37 10-15 28-22 18x27x38x49 40-34 29x40 45x34 12-18 50-44 49x40x23x46 48-43 46-14 36-31 3-9 43-38 5-10 31-27 9-13 27-22 18x27 38-33 20-25 33-29 14-23 29x18x9 4x13	84	Ученица		white	novice	black	no-pieces	2026-12-25	\N	\N	2026-12-25 13:25:35.345568+00	2026-12-25 13:25:36.996603+00	\N
6	3h9782uy8xwnmx	1	local	international	\N	35-30 18-22 32-27 19-23 27x18x29 20-25 37-32 12-18 33-28 14-19 41-37 17-21 31-27 21-26 28-22 15-20 38-33 26-31 37x26 8-12 33-28 19-24 30x19x8x17 7-12 22x13 11x22x33x24 36-31 9x18 40-35 2-7 34-29 24x33 39x28 4-9 43-38 9-13 26-21 7-11 44-39 18-22 28x17x8x19 20-24 19x30 25x34x43 48x39 3-9 46-41 10-15 41-37 15-20 21-17 11x22 27x18 9-13 18x9 1-7 38-33 20-25 45-40 16-21 33-28 21-26 49-44 7-12 32-27 12-18 28-23 18x29 40-34 29x40x49 39-34 49x21 34-29 21-43 29-23 43-39 50-44 39x50 9-4 50-17 42-38 25-30 35x24 5-10 4x15 17-11 15-10 11-39 10-4 39-50 23-19 50-33 38x29 6-11 37-32 26x37x28 4-31 28-32 24-20 11-17 29-24 32-37 31x42 17-22 42-48 22-28 48-37 28-33 37-28 33x22 19-13 22-27 20-14 27-32 24-20 32-38 47-42 38x47 14-9 47x15 9-4 15-29 13-9 29-20 4-10 20x3 10-4 3-14 4-18 14-9 18x4	131	Ученица	Ученица	\N	\N	white	no-pieces	2026-12-25	\N	\N	2026-12-25 13:25:37.558283+00	2026-12-25 13:25:41.651632+00	\N
15	jk38c8venxmf6b	1	computer	russian	B:Wa1,c1,Kg1:Bb8,d8,h6	d8-c7 g1-h2 c7-d6	3	Ученица		white	novice	\N	\N	2026-12-25	\N	\N	2026-12-25 13:25:45.17188+00	2026-12-25 13:25:45.222756+00	\N
9	9p2c8t3n269t6h	1	local	international	\N	32-28 20-25 35-30 17-21	4	Ученица	Ученица	\N	\N	\N	\N	2026-12-25	\N	\N	2026-12-25 13:25:41.869856+00	2026-12-25 13:25:41.951276+00	\N
10	2b3mpuyukq8p7h	1	local	international	B:W31,32,33,K46:B17,18,19	19-23	1	Ученица	Ученица	\N	\N	\N	\N	2026-12-25	\N	\N	2026-12-25 13:25:42.0277+00	2026-12-25 13:25:42.024391+00	\N
7	5awawce42gs3du	1	local	international	\N	34-30 20-25 33-29	3	Ученица	Ученица	\N	\N	white	resignation	2026-12-25	\N	\N	2026-12-25 13:25:41.709899+00	2026-12-25 13:25:42.058136+00	\N
8	jqvpebpvdgksng	1	local	international	W:WK46,K47:BK1,K2	47-15	1	Ученица	Ученица	\N	\N	draw	agreement	2026-12-25	\N	\N	2026-12-25 13:25:41.812452+00	2026-12-25 13:25:42.069946+00	\N
4	vsaqkbnfhkn5cc	1	computer	international	\N	33-28 19-23 28x19 14x23 34-30 23-29 39-34 18-23	8	Ученица		white	novice	\N	\N	2026-12-25	\N	\N	2026-12-25 13:25:37.262566+00	2026-12-25 13:25:37.357759+00	\N
5	k6r336sut67wq7	1	computer	international	B:W31,32,33,K46:B17,18,19	19-24 46-41 18-23	3	Ученица		white	novice	\N	\N	2026-12-25	\N	\N	2026-12-25 13:25:37.415117+00	2026-12-25 13:25:37.455574+00	\N
2	uyuueu24bpngj7	1	computer	international	\N	31-26 19-24 32-28 24-29 33x24 20x29 34x23	7		Ученица	black	novice	white	resignation	2026-12-25	\N	\N	2026-12-25 13:25:37.039834+00	2026-12-25 13:25:37.495821+00	\N
3	qvwdaawwyr9php	1	computer	international	W:WK46,K47:BK1,K2	46-19 2x35	2	Ученица		white	novice	draw	agreement	2026-12-25	\N	\N	2026-12-25 13:25:37.208257+00	2026-12-25 13:25:37.514268+00	\N
12	qhsxw857mx2nhx	1	computer	russian	\N	c3-b4 b6-c5 e3-d4 c5:e3 d2:f4 f6-e5 f2-e3	7		Ученица	black	novice	white	resignation	2026-12-25	\N	\N	2026-12-25 13:25:44.621117+00	2026-12-25 13:25:45.26191+00	\N
11	tzv4tmd2fm29ag	1	computer	russian	\N	g3-f4 d6-c5 f4-e5 f6:d4 c3:e5 c5-b4 a3:c5 b6:d4:f6 f2-g3 h6-g5 d2-c3 g5-f4 e3:g5 f6:h4:f2 g1:e3 c7-b6 e3-d4 b8-c7 b2-a3 c7-d6 d4-c5 d6:b4:d2 e1:c3 b6-a5 a3-b4 e7-d6 b4-c5 d6:b4:d2 c1:e3 g7-f6 h2-g3 a5-b4 e3-f4 d8-e7 a1-b2 b4-a3 g3-h4 a3:c1:g5	38	Ученица		white	novice	black	no-moves	2026-12-25	\N	\N	2026-12-25 13:25:43.852462+00	2026-12-25 13:25:44.558001+00	\N
13	fbe8evp7s49nh8	1	computer	russian	W:WKa1,Kc1:BKb8,Kd8	c1-h6 d8-g5	2	Ученица		white	novice	draw	agreement	2026-12-25	\N	\N	2026-12-25 13:25:44.86261+00	2026-12-25 13:25:45.286165+00	\N
19	f5p8ya4emf4wf9	1	local	russian	\N	g3-h4 d6-c5 e3-d4 c5:e3	4	Ученица	Ученица	\N	\N	\N	\N	2026-12-25	\N	\N	2026-12-25 13:25:47.002337+00	2026-12-25 13:25:47.104054+00	\N
16	cg8kw2uw6r4umf	1	local	russian	\N	e3-d4 b6-c5 d4:b6 c7:a5 c3-b4 a5:c3 b2:d4 d6-c5 d4:b6 a7:c5 c1-b2 b8-c7 d2-e3 c5-b4 a3:c5 f6-g5 b2-c3 c7-b6 c5:a7 g5-f4 g3:e5 e7-f6 a7-b8 f6:d4:b2 a1:c3 f8-e7 e1-d2 h6-g5 b8-d6 e7:c5 e3-f4 g5:e3:c1 f2-e3 c1:h6 c3-b4 c5:a3 g1-f2 a3-b2 f2-g3 b2-a1 g3-f4 h6:e3 h2-g3 g7-f6 g3-f4 e3:g5	46	Ученица	Ученица	\N	\N	black	no-pieces	2026-12-25	\N	\N	2026-12-25 13:25:45.328965+00	2026-12-25 13:25:46.701332+00	\N
20	g7x4s5v6vtptc9	1	local	russian	B:Wa1,c1,Kg1:Bb8,d8,h6	d8-c7	1	Ученица	Ученица	\N	\N	\N	\N	2026-12-25	\N	\N	2026-12-25 13:25:47.208531+00	2026-12-25 13:25:47.204906+00	\N
17	a8earvcp62x67g	1	local	russian	\N	c3-b4 f6-e5 e3-f4	3	Ученица	Ученица	\N	\N	white	resignation	2026-12-25	\N	\N	2026-12-25 13:25:46.76222+00	2026-12-25 13:25:47.245332+00	\N
18	q58e66t3empkxt	1	local	russian	W:WKa1,Kc1:BKb8,Kd8	a1-f6	1	Ученица	Ученица	\N	\N	draw	agreement	2026-12-25	\N	\N	2026-12-25 13:25:46.902285+00	2026-12-25 13:25:47.253381+00	\N
27	mt3ag4pdzcy937	1	analysis	russian	\N	e3-f4 b6-a5 f2-e3	3			\N	\N	\N	\N	\N	[Event "Разбор"]\n[GameType "25"]\n\n1. e3-f4 {Чистовик} b6-a5 (1... f6-e5 {Острее}) 2. f2-e3 *\n	f9361dcfbe8495cbfd01c6792912a90d	2026-12-25 13:25:50.968044+00	2026-12-25 13:25:50.977348+00	\N
21	sutxe28eh8n3jb	1	computer	russian	W:Wc3,b2,d2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,c5,g5	e1-f2	1	Ученица		white	novice	\N	\N	2026-12-25	\N	\N	2026-12-25 13:25:49.361836+00	2026-12-25 13:25:49.357744+00	\N
22	zw993buc37e48z	1	computer	russian	\N	c3-d4 f6-g5	2	Ученица		white	novice	\N	\N	2026-12-25	\N	\N	2026-12-25 13:25:49.973708+00	2026-12-25 13:25:50.211497+00	\N
23	huc6kft6e5juy7	1	imported	russian	\N	c3-d4 f6-g5 b2-c3 g7-f6 a1-b2	5	Белые Ёлкины	Чёрные	\N	\N	white	\N	\N	[Event "Первенство клуба"]\n[Site "Клуб"]\n[Date "1998.??.??"]\n[Round "3"]\n[White "Белые Ёлкины"]\n[Black "Чёрные"]\n[Result "1-0"]\n[GameType "25"]\n[Annotator "Тренер"]\n\n{Перед партией} 1. c3-d4 {В центр} f6-g5 (1... d6-c5 2. b2-c3 (2. g3-h4 {Иначе})\nf6-g5) 2. b2-c3! g7-f6 $2 3. a1-b2 *\n	1f3a7d59ffd31d5a12dc11e366fdaac8	2026-12-25 13:25:50.670108+00	2026-12-25 13:25:50.670108+00	\N
24	6wun9758nt5m4z	1	imported	international	\N	32-28 19-23 28x19 14x23 37-32 10-14	6	First board	Second board	\N	\N	draw	\N	\N	[Event "Club evening"]\n[Date "2019.05.??"]\n[White "First board"]\n[Black "Second board"]\n[Result "1-1"]\n[GameType "20"]\n\n1. 32-28 19-23 2. 28x19 14x23 {An exchange} 3. 37-32?! (3. 33-28 23x32 4. 37x28)\n10-14 *\n	0b958468942cdc748d38c46456eda8e6	2026-12-25 13:25:50.670108+00	2026-12-25 13:25:50.670108+00	\N
28	d4gphrpxjsbcwn	1	computer	international	\N	33-29 17-22 29-24 20x29	4	Ученица		white	novice	black	resignation	2026-12-25	\N	\N	2026-12-25 13:25:51.035119+00	2026-12-25 13:25:51.102681+00	2026-12-25 13:25:51.425258+00
34	ew6652rka7q938	1	friend	russian	W:Wc3,b2,d2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,c5,g5	e1-f2 g5-h4 f2-e3	3	Ученица		white	\N	white	resignation	2026-12-25	\N	\N	2026-12-25 13:25:51.728062+00	2026-12-25 13:25:51.757645+00	\N
36	k97nqq2w9nz4ur	1	friend	russian	W:Wc3,b2,d2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,c5,g5	e1-f2	1		Ученица	black	\N	\N	\N	2026-12-25	\N	\N	2026-12-25 13:25:51.779787+00	2026-12-25 13:25:51.77857+00	\N
37	k97nqq2w9nz4ur	2	friend	russian	W:Wc3,b2,d2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,c5,g5	e1-f2	1		Ученица	white	\N	\N	\N	2026-12-25	\N	\N	2026-12-25 13:25:51.782715+00	2026-12-25 13:25:51.77857+00	\N
25	7tkh8pfajfp7p7	1	imported	international	\N	32-28 18-23 33-29 23x32 37x28	5	Second board	First board	\N	\N	black	\N	2021-03-14	[Event "Club evening"]\n[Date "2021.03.14"]\n[White "Second board"]\n[Black "First board"]\n[Result "0-2"]\n[GameType "20"]\n\n1. 32-28 18-23 2. 33-29 23x32 3. 37x28 *\n	facd7ac2063a4f10f5e5c35da7a47375	2026-12-25 13:25:50.670108+00	2026-12-25 13:25:50.670108+00	\N
26	k6ynqncaf5h8ew	1	imported	russian	W:Wc3,b2,d2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,c5,g5	e1-f2 g5-h4	2	Ученик	Тренер	\N	\N	\N	\N	\N	[Event "Этюд"]\n[White "Ученик"]\n[Black "Тренер"]\n[Result "*"]\n[GameType "25"]\n[FEN "W:Wc3,b2,d2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,c5,g5"]\n\n1. e1-f2 {Удар упущен} g5-h4 *\n	d9b5954f5fbc9bb1516e60a68df45bc0	2026-12-25 13:25:50.670108+00	2026-12-25 13:25:50.670108+00	\N
29	htefv35wmn7c2c	2	computer	brazilian	\N	c3-d4 d6-e5 a3-b4 e5:c3:a5	4			white	novice	\N	\N	2026-12-25	\N	\N	2026-12-25 13:25:51.468199+00	2026-12-25 13:25:51.509936+00	\N
30	kvsuzx9xampgy8	2	imported	russian	\N	c3-d4 f6-g5 b2-c3 g7-f6 a1-b2	5	Белые Ёлкины	Чёрные	\N	\N	white	\N	\N	[Event "Первенство клуба"]\n[Site "Клуб"]\n[Date "1998.??.??"]\n[Round "3"]\n[White "Белые Ёлкины"]\n[Black "Чёрные"]\n[Result "1-0"]\n[GameType "25"]\n[Annotator "Тренер"]\n\n{Перед партией} 1. c3-d4 {В центр} f6-g5 (1... d6-c5 2. b2-c3 (2. g3-h4 {Иначе})\nf6-g5) 2. b2-c3! g7-f6 $2 3. a1-b2 *\n	1f3a7d59ffd31d5a12dc11e366fdaac8	2026-12-25 13:25:51.704086+00	2026-12-25 13:25:51.704086+00	\N
31	ys7h4mjpkddfzu	2	imported	international	\N	32-28 19-23 28x19 14x23 37-32 10-14	6	First board	Second board	\N	\N	draw	\N	\N	[Event "Club evening"]\n[Date "2019.05.??"]\n[White "First board"]\n[Black "Second board"]\n[Result "1-1"]\n[GameType "20"]\n\n1. 32-28 19-23 2. 28x19 14x23 {An exchange} 3. 37-32?! (3. 33-28 23x32 4. 37x28)\n10-14 *\n	0b958468942cdc748d38c46456eda8e6	2026-12-25 13:25:51.704086+00	2026-12-25 13:25:51.704086+00	\N
32	ykt42c5ux2ut2t	2	imported	international	\N	32-28 18-23 33-29 23x32 37x28	5	Second board	First board	\N	\N	black	\N	2021-03-14	[Event "Club evening"]\n[Date "2021.03.14"]\n[White "Second board"]\n[Black "First board"]\n[Result "0-2"]\n[GameType "20"]\n\n1. 32-28 18-23 2. 33-29 23x32 3. 37x28 *\n	facd7ac2063a4f10f5e5c35da7a47375	2026-12-25 13:25:51.704086+00	2026-12-25 13:25:51.704086+00	\N
33	4sjau8yq6fmsbe	2	imported	russian	W:Wc3,b2,d2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,c5,g5	e1-f2 g5-h4	2	Ученик	Тренер	\N	\N	\N	\N	\N	[Event "Этюд"]\n[White "Ученик"]\n[Black "Тренер"]\n[Result "*"]\n[GameType "25"]\n[FEN "W:Wc3,b2,d2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,c5,g5"]\n\n1. e1-f2 {Удар упущен} g5-h4 *\n	d9b5954f5fbc9bb1516e60a68df45bc0	2026-12-25 13:25:51.704086+00	2026-12-25 13:25:51.704086+00	\N
35	ew6652rka7q938	2	friend	russian	W:Wc3,b2,d2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,c5,g5	e1-f2 g5-h4 f2-e3	3	Ученица		black	\N	white	resignation	2026-12-25	\N	\N	2026-12-25 13:25:51.731057+00	2026-12-25 13:25:51.757645+00	\N
39	hvymjdedqfm5sj	1	friend	international	\N	31-26 16-21	2		Ученица	black	\N	draw	agreement	2026-12-25	\N	\N	2026-12-25 13:25:52.377287+00	2026-12-25 13:25:52.399182+00	\N
38	hvymjdedqfm5sj	2	friend	international	\N	31-26 16-21	2		Ученица	white	\N	draw	agreement	2026-12-25	\N	\N	2026-12-25 13:25:52.374208+00	2026-12-25 13:25:52.399182+00	2026-12-25 13:25:52.598438+00
44	2qsukec9vzyvg8	5	computer	international	\N	32-28	1			white	master	\N	\N	2026-12-25	\N	\N	2026-12-25 13:25:54.402348+00	2026-12-25 13:25:54.40074+00	\N
41	x4qj95rdw83fcu	1	friend	russian	\N	a3-b4 b6-a5 b4-c5	3		Ученица	black	\N	black	resignation	2026-12-25	\N	\N	2026-12-25 13:25:52.669804+00	2026-12-25 13:25:52.728374+00	\N
42	9mfbgveaqy7hdd	1	friend	international	\N	31-26 16-21 32-27 21x32 37x28	5	Ученица		white	\N	\N	\N	2026-12-25	\N	\N	2026-12-25 13:25:52.757513+00	2026-12-25 13:25:52.801087+00	\N
43	9mfbgveaqy7hdd	2	friend	international	\N	31-26 16-21 32-27 21x32 37x28	5	Ученица		black	\N	\N	\N	2026-12-25	\N	\N	2026-12-25 13:25:52.760579+00	2026-12-25 13:25:52.801087+00	\N
\.


--
-- Data for Name: library_entries; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.library_entries (game_id, profile_id, deleted, source, variant, result, first_day, last_day, players, date, event, last_fen) FROM stdin;
1	1	f	computer	international	\N	2026-12-25	2026-12-25	ученица			W:W:B2,10,13,15,16,17,25,27
9	1	f	local	international	\N	2026-12-25	2026-12-25	ученица ученица			W:W28,30,31,33,34,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,18,19,21,25
2	1	f	computer	international	\N	2026-12-25	2026-12-25	ученица			B:W23,26,28,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18
3	1	f	computer	international	\N	2026-12-25	2026-12-25	ученица			W:WK47:BK1,K35
10	1	f	local	international	\N	2026-12-25	2026-12-25	ученица ученица			W:W31,32,33,K46:B17,18,23
27	1	f	analysis	russian	none	\N	\N			Разбор	B:Wf4,a3,c3,e3,g3,b2,d2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,d6,f6,h6,a5
4	1	f	computer	international	\N	2026-12-25	2026-12-25	ученица			W:W30,31,32,34,35,36,37,38,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,15,16,17,20,23,29
5	1	f	computer	international	\N	2026-12-25	2026-12-25	ученица			W:W31,32,33,K41:B17,23,24
39	1	f	friend	international	\N	2026-12-25	2026-12-25	ученица			W:W26,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,17,18,19,20,21
28	1	t	computer	international	\N	2026-12-25	2026-12-25	ученица			W:W31,32,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,18,19,22,29
34	1	f	friend	russian	\N	2026-12-25	2026-12-25	ученица			B:Wc3,e3,b2,d2,h2,a1,c1,g1:Bb8,d8,f8,h8,a7,c7,c5,h4
29	2	f	computer	brazilian	\N	2026-12-25	2026-12-25				W:We3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,f6,h6,a5
30	2	f	imported	russian	white	1998-01-01	1998-12-31	белые елкины черные	1998.??.??	Первенство клуба	B:Wd4,a3,c3,e3,g3,b2,d2,f2,h2,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,b6,d6,f6,h6,g5
31	2	f	imported	international	draw	2019-05-01	2019-05-31	first board second board	2019.05.??	Club evening	W:W31,32,33,34,35,36,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,11,12,13,14,15,16,17,18,20,23
32	2	f	imported	international	black	2021-03-14	2021-03-14	second board first board	2021.03.14	Club evening	B:W28,29,31,34,35,36,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,19,20
33	2	f	imported	russian	none	\N	\N	ученик тренер		Этюд	W:Wc3,b2,d2,f2,h2,a1,c1,g1:Bb8,d8,f8,h8,a7,c7,c5,h4
35	2	f	friend	russian	\N	2026-12-25	2026-12-25	ученица			B:Wc3,e3,b2,d2,h2,a1,c1,g1:Bb8,d8,f8,h8,a7,c7,c5,h4
16	1	f	local	russian	\N	2026-12-25	2026-12-25	ученица ученица			W:W:Bd8,h8,f6,Kg5,Ka1
36	1	f	friend	russian	\N	2026-12-25	2026-12-25	ученица			B:Wc3,b2,d2,f2,h2,a1,c1,g1:Bb8,d8,f8,h8,a7,c7,c5,g5
11	1	f	computer	russian	\N	2026-12-25	2026-12-25	ученица			W:Wh4:Bf8,h8,a7,e7,f6,Kg5
17	1	f	local	russian	\N	2026-12-25	2026-12-25	ученица ученица			B:Wb4,f4,a3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,h6,e5
18	1	f	local	russian	\N	2026-12-25	2026-12-25	ученица ученица			B:WKf6,Kc1:BKb8,Kd8
12	1	f	computer	russian	\N	2026-12-25	2026-12-25	ученица			B:Wb4,f4,a3,e3,g3,b2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,d6,h6,e5
13	1	f	computer	russian	\N	2026-12-25	2026-12-25	ученица			W:WKh6,Ka1:BKb8,Kg5
37	2	f	friend	russian	\N	2026-12-25	2026-12-25	ученица			B:Wc3,b2,d2,f2,h2,a1,c1,g1:Bb8,d8,f8,h8,a7,c7,c5,g5
14	1	f	computer	russian	\N	2026-12-25	2026-12-25	ученица			W:Wf4,e3,g3,b2,d2,f2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,d6,h6,c5,e5
15	1	f	computer	russian	\N	2026-12-25	2026-12-25	ученица			W:WKh2,a1,c1:Bb8,d6,h6
6	1	f	local	international	\N	2026-12-25	2026-12-25	ученица ученица			B:WK4:B
19	1	f	local	russian	\N	2026-12-25	2026-12-25	ученица ученица			W:Wh4,a3,c3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,f6,h6,e3
20	1	f	local	russian	\N	2026-12-25	2026-12-25	ученица ученица			W:Wa1,c1,Kg1:Bb8,c7,h6
7	1	f	local	international	\N	2026-12-25	2026-12-25	ученица ученица			B:W29,30,31,32,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,25
8	1	f	local	international	\N	2026-12-25	2026-12-25	ученица ученица			B:WK15,K46:BK1,K2
21	1	f	computer	russian	\N	2026-12-25	2026-12-25	ученица			B:Wc3,b2,d2,f2,h2,a1,c1,g1:Bb8,d8,f8,h8,a7,c7,c5,g5
22	1	f	computer	russian	\N	2026-12-25	2026-12-25	ученица			W:Wd4,a3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,h6,g5
23	1	f	imported	russian	white	1998-01-01	1998-12-31	белые елкины черные	1998.??.??	Первенство клуба	B:Wd4,a3,c3,e3,g3,b2,d2,f2,h2,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,b6,d6,f6,h6,g5
24	1	f	imported	international	draw	2019-05-01	2019-05-31	first board second board	2019.05.??	Club evening	W:W31,32,33,34,35,36,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,11,12,13,14,15,16,17,18,20,23
25	1	f	imported	international	black	2021-03-14	2021-03-14	second board first board	2021.03.14	Club evening	B:W28,29,31,34,35,36,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,19,20
26	1	f	imported	russian	none	\N	\N	ученик тренер		Этюд	W:Wc3,b2,d2,f2,h2,a1,c1,g1:Bb8,d8,f8,h8,a7,c7,c5,h4
38	2	t	friend	international	\N	2026-12-25	2026-12-25	ученица			W:W26,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,17,18,19,20,21
44	5	f	computer	international	\N	2026-12-25	2026-12-25				B:W28,31,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20
41	1	f	friend	russian	\N	2026-12-25	2026-12-25	ушедшии ученица			B:Wc5,c3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,d6,f6,h6,a5
42	1	f	friend	international	\N	2026-12-25	2026-12-25	ученица			B:W26,28,33,34,35,36,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,17,18,19,20
43	2	f	friend	international	\N	2026-12-25	2026-12-25	ученица			B:W26,28,33,34,35,36,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,17,18,19,20
\.


--
-- Data for Name: library_phases; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.library_phases (owner_id, phase, game_id, positions) FROM stdin;
1	13	1	 5MuCbtVG G4A+OQlA rRDprowV 1Pdt4Dgc lSxRgdID B2TXShzR
1	12	1	 B2TXShzR Uc/8Jwc0 CzvjEGS/ crZXYmhS ttS/JMKv kMNMZtTC Pa1PhxsA EkUzH6EB
1	11	1	 EkUzH6EB k8XmcI+O NoHcV3hx 2npZ88N7 mngrsaFR 2TDAdYsn 9+tUST7p
1	10	1	 9+tUST7p yUhJfNg2 AdLWYeOZ RTghPGU8 Shga6/N3 XQV0D7m0 NiQHti59 XsvbMW2c 4MvyNnX5 BB3k0KpS N7BKrMMO sMw1xwsF
1	9	1	 sMw1xwsF kmzUD5E+ PVaKATUH vpkHOobx nAlcv8Gu Lo6L+hwa CR+zB/1d Amp3XeZG
1	8	1	 Amp3XeZG G24Bfeyu tFFeiPCF GE9tmpd6 ntY03xGd 8R8pEiDT wBSZjcLp Y8+xfU0n zrqxd4Gu d/u1kQ06 dI8XCWYD
1	7	1	 dI8XCWYD vt030iqa lJjkCWUQ Fe7flZ/T K7zp5elV Zkkqjaji i6wcVdcr G89OueFF JiEGsvMU
1	6	1	 JiEGsvMU ULvW+dUW uE72KqVT rz0dXjuh pIn8Zoz1 yRtUHqxP 3fzQXd8Y 3Pd1HovT zpjUghGZ
1	5	1	 zpjUghGZ +n3DeBlh aMhN3UL3 kmQdgXYe oIaFoAVS rTl9/Eo7 E1JAgJiW
1	4	1	 E1JAgJiW Am87ItxH lt9GwFqT GPYBIW5u C9cRZRvl tZYaBBGg +Tv4g+Mw yzlrsG5D FSVilUAJ VkTYUEe8 vxh7ebZx
1	3	1	 vxh7ebZx 5YxcT3CO jMUOPI/S HOnMJ1KO EMImuHck TnJkNv8O LjfS9ejO
1	2	1	 LjfS9ejO
1	13	2	 5MuCbtVG 4891JbBk hkoeLw0L CskelCYN ed4A3Je0 0/xMlL70 G7jhSmCe
1	12	2	 G7jhSmCe MzvhxRsY
1	1	3	 m9koNy+k +Tl8BInE uNE4Yd2u
1	13	4	 5MuCbtVG Pmfbsn5m /3DEN4bj +O3oy4l0 O8TYL4Tr
1	12	4	 O8TYL4Tr RHvjBY5m R703DxdZ 6jA2Kh2+ ArGf/b31
1	2	5	 UAoUwxFX vbpaFihG vbsYKVJf trPH2A7c
1	13	6	 5MuCbtVG DM1/zqFw 4oXRW70/ vhR2e32o WqTP3Awa S+vbbu+2
1	12	6	 S+vbbu+2 DlM41fvJ lYMixyuW LT6/Fkmd e3Z5fNbH rwAv0oTc NuMGM+yX 2IKQU9zJ dD0UK/Db FaCFf7mU 5OfXemO6 sFnmQQsc eYCEKlzP mXdeXLWO GbxxGnbN aVZt1QVZ ZdQ9LPyp T+n0NrBP WV7P8TES
1	11	6	 WV7P8TES u7EVxeSU SsO65LhE DuzHXnWA
1	10	6	 DuzHXnWA zUewrSmM RARO6kuc
1	9	6	 RARO6kuc M9Q6+1c4 kPBTI9z+ J0mlYQe/ 9P7IQNCu sHkTueMq ESSiD/AG /kkWZ+M5 lnMqf4Fr 3EK1mHEY rauh6XaC TWyUfusp OIIm82cy FQZnE2tu
1	8	6	 FQZnE2tu WKEMD/2G wPOJXATT
1	7	6	 wPOJXATT 5YCB1GFX x1foZdr1
1	6	6	 x1foZdr1 2DkiEZZJ Qa+FqXgs vNgEZhGr wADn39cw 2sNqOL7K nsGQ2b1H EcyYxKAL JmmeP36n kCohxyKW m6zc4FbE
1	5	6	 m6zc4FbE gXeFYF9l Bjj/WOX2 Khq8DDv3 Yiv7nHFk IgekVzP8 84Dfq8jd +YyAEGER ftsB5uUC VOiZ4m0R E7hAmKZn t+70N1bi UhTRYJ+e 1eI101es 0hr/mxKB XUdYjrVj
1	4	6	 XUdYjrVj +Oth4+8v tVey3ets BXcEO2gw EMHgSSyI VfnyWxkk 5rCxLCQd NiLnJLp8 gKuJ4Ldf swSMY5Mz OdpsD6vs 0f5qkeFk n4gVOQ0P 62fdC2pb
1	3	6	 62fdC2pb Zdicmk7k LDAnhkZ3 r2/3Z/ao 6hB94JpS H56OoXrL fJ5yLADq 4F4FFBsF 5ihhah2e 6/ilPBQq hDhEAEsX X/pF/Ag2 1ceCHQdW e015Uyod
1	2	6	 e015Uyod pIxwCDvN LXb/+TWt NSkjOVcV p1wZa4Dr 8p1R6XWO 7g1Du1dT 3hzR7h7F i8L6zXt8 LDQPJdTO tRtPQHtO t7YY5Ino 66GCFwhT NfRhadLB ftOq6yhN
1	1	6	 ftOq6yhN iq+1Kodb uea/UjfI 0Yav9v09 KYB2Wxrm zvkC9PwY aDJZXsk8 tZBO5M/A nyH1gdSr qrsabeDz PXpLUOsC Y+ByNsui CWmkGqhl yNuxXsmx bEHudrpP Y9L3JAX2 jdpsTaO/
1	0	6	 jdpsTaO/ C8E9Yvb5 oiBr154B +sW2852m YJ4jEJRN nJy+Yul7
1	13	7	 5MuCbtVG tWT0OP4p 1inTONks w1e0dW+2
1	1	8	 m9koNy+k X5YCfhSV
1	13	9	 5MuCbtVG pCe0+9Qp J2+EjpI3 jfcY+Nu8 gy2gZ0u7
1	2	10	 UAoUwxFX ip4dQWr7
1	8	11	 mso9P7eq MWRYpuZg +XohdYV3 Q8SYfyEk 7Zosk+CO
1	7	11	 7Zosk+CO r48NY2n1 U1cRxqJu fkES3Zc0 dCT6Gh49
1	6	11	 dCT6Gh49 ch9f0dcU SAbr9EFb HRJj56rG Ul+k3gte zM9XGctn i8tJ3w5q
1	5	11	 i8tJ3w5q Ant8djUg dPAyEa7D f5mDJYEq tQAl1F6O bqQFUIBH a+3/ZQts II5BWX6o xagrp31c
1	4	11	 xagrp31c O1bLR+kv 1hagueTW iwdahVes GosWMXi4 KBHpiulP AeTsmMV1
1	3	11	 AeTsmMV1 kCC0CFRQ 2rd7o38U CZA5uP+3 ps2BwDpd RFM5e7iD ubQ2r1qu qO10xar/ WY+clAtb 52Or3sXz ilkyCTje
1	2	11	 ilkyCTje
1	8	12	 mso9P7eq C9cnF8Th q/MwX4tt uuUeLB3Q usSIFO83
1	7	12	 usSIFO83 GSb1JXwH ZkxtJ83F arRs8SyI
1	1	13	 4YWK85P0 vs7C/WQG zi+uREOM
1	8	14	 mso9P7eq CN8exKCx j0mgy0ZH uXRTVNb5 b2HzX7Am
1	7	14	 b2HzX7Am Gp8G0G/g +VxMvQYz 74yjXFPk oITSdSaX
1	2	15	 irhsGrpS VZmQHnR/ 7D0ajRZN K9K67kzF
1	8	16	 mso9P7eq dPoEld3x jdjS64aJ Jud8gcTO
1	7	16	 Jud8gcTO 7a/+R7Yh iAgUn6uX ZQs6SF7g pRtm2OLy
1	6	16	 pRtm2OLy K+lDCTka jUp32Qxy +oH9ddFF 8oiO/px8 vTlUmy1w 9H40Bs2+ t8UOPIuK Y5ASTN+l
1	5	16	 Y5ASTN+l ffYdiuY4 Rn0W9ckf Epwp9B9F 3/v4gck+ NzCTODc9 sY6JlbWA GVQLy7Wx jGt1jZyh PbBH9aMO
1	4	16	 PbBH9aMO NbruW4si fVxYEkRc uejrHBa7 0Hl+kq6K 9FklTPwW /5A2ceo/
1	3	16	 /5A2ceo/ OSSHkuGT bsHkReet TGIHp8Q7 4lRTo8jo
1	2	20	 irhsGrpS VZmQHnR/
1	8	22	 mso9P7eq hmVgv2M9 FifuwyPY
1	8	23	 mso9P7eq hmVgv2M9 FifuwyPY dGEWDJEh qRiEp0oj Wd8INll2
1	13	24	 5MuCbtVG pCe0+9Qp 2kvCmtqY kp7FQzeN Qo8ymdPj
1	12	24	 Qo8ymdPj EGZY0+En BHzZ6U/A
1	13	25	 5MuCbtVG pCe0+9Qp K0UyPdlA Torf47ql Y8wENF8Q 5oYbDOAI
1	12	25	 5oYbDOAI
1	5	26	 RTKtxaPL owGT1X6g WILHQwbn
2	8	30	 mso9P7eq hmVgv2M9 FifuwyPY dGEWDJEh qRiEp0oj Wd8INll2
2	13	31	 5MuCbtVG pCe0+9Qp 2kvCmtqY kp7FQzeN Qo8ymdPj
2	12	31	 Qo8ymdPj EGZY0+En BHzZ6U/A
2	13	32	 5MuCbtVG pCe0+9Qp K0UyPdlA Torf47ql Y8wENF8Q 5oYbDOAI
2	12	32	 5oYbDOAI
2	5	33	 RTKtxaPL owGT1X6g WILHQwbn
1	5	34	 RTKtxaPL owGT1X6g WILHQwbn 0afUo0aI
2	5	35	 RTKtxaPL owGT1X6g WILHQwbn 0afUo0aI
1	8	41	 mso9P7eq CN8exKCx Abumxix3 yiNby8NI
1	13	42	 5MuCbtVG 4891JbBk 8rZsjAAe nrrEANr2 K3s6kKQ2 mfgvyFt8
1	12	42	 mfgvyFt8
2	13	43	 5MuCbtVG 4891JbBk 8rZsjAAe nrrEANr2 K3s6kKQ2 mfgvyFt8
2	12	43	 mfgvyFt8
5	13	44	 5MuCbtVG pCe0+9Qp
1	2	16	 4lRTo8jo zEsDDTXD apHBXzh+ t9r/1ErV Ngag/yTh bS8IAsLz Z0+CJjMG mi8jrk0v HEtHz8pd c3/Mmaai a6B2j9R8 KsYqPQ+R XUDuJ+52
1	1	16	 XUDuJ+52
1	8	19	 mso9P7eq eUtjBYD9 r85bUR9f NWbbpEWE eRi6Axn5
1	7	19	 eRi6Axn5
1	5	21	 RTKtxaPL owGT1X6g
1	5	36	 RTKtxaPL owGT1X6g
2	5	37	 RTKtxaPL owGT1X6g
1	8	17	 mso9P7eq C9cnF8Th jxEFt8s8 Jn1CBaHT
1	1	18	 4YWK85P0 TXQgFfzl
1	8	27	 mso9P7eq C46T8zLD obXOinwE rsyrN148
1	13	28	 5MuCbtVG 7B4aVexm 5vcti9WG 9cmx6Shb cHnQTIL6
2	8	29	 mso9P7eq hmVgv2M9 1S/1ozg2 2eeQG8E9 v37Be0Qy
2	7	29	 v37Be0Qy
2	13	38	 5MuCbtVG 4891JbBk 8rZsjAAe
1	13	39	 5MuCbtVG 4891JbBk 8rZsjAAe
\.


--
-- Data for Name: mistakes; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.mistakes (profile_id, puzzle_id, variant, fen, solution, themes, played, game, due_at, state, stability, difficulty, reviewed_at) FROM stdin;
1	kua2mh54	international	W:W25,32,33,38,42:B3,14,16,22,23	33-28 22x33 38x29x18	two-for-one	\N	\N	2026-12-25 13:35:43.76932+00	1	0.212	6.4133	2026-12-25 13:25:43.76932+00
1	azsg73kv	international	W:WK1,K28,48:B31,K34,40	28-23 34x7 1x12x45	two-for-one	\N	\N	2026-12-25 13:35:43.803964+00	1	0.212	6.4133	2026-12-25 13:25:43.803964+00
1	qgj77gco	russian	W:Wd4,c3,b2,c1:Bb6,h6,f4,a3	d4-c5 b6:d4 c3:e5:g3	two-for-one	\N	\N	2026-12-25 13:35:49.193273+00	1	0.212	6.4133	2026-12-25 13:25:49.193273+00
1	36vqpkg5	russian	W:Wf4,h4,a3,e3,b2,d2,h2,a1,c1,e1:Bb8,f8,h8,a7,c7,e7,g7,d6,h6,c5	e3-d4 c5:e3:g5 h4:f6:d8:a5	shot breakthrough	\N	\N	2026-12-25 13:35:49.233318+00	1	0.212	6.4133	2026-12-25 13:25:49.233318+00
1	bot2wnlkbc4q	russian	W:Wc3,b2,d2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,c5,g5	c3-d4 c5:e3 d2:f4:h6	two-for-one	e1-f2	sutxe28eh8n3jb	2026-12-25 13:25:49.945929+00	1	\N	\N	\N
\.


--
-- Data for Name: player_ratings; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.player_ratings (profile_id, variant, value, deviation, volatility, rated_at) FROM stdin;
1	international	776.1206664844931	188.13230257562137	0.060004644260330635	2026-12-25 13:25:43.803964+00
1	russian	737.8910466466442	192.50870710159774	0.060005164635978554	2026-12-25 13:25:49.233318+00
\.


--
-- Data for Name: plays; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.plays (id, profile_id, guest_id, version, state, over, due_at, updated_at) FROM stdin;
mn55x75nxsx4dr	1	\N	85	{"format":1,"id":"mn55x75nxsx4dr","version":85,"opponent":"computer","variant":"international","fen":"W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","level":"novice","seats":{"white":{"profile_id":1,"name":"Ученица"}},"moves":["32-27","17-22","31-26","22x31","36x27","20-25","27-21","16x27","37-32","11-16","32x21","16x27","41-36","27-31","36x27","19-23","33-28","23x32x21","26x17","12x21","46-41","21-27","34-29","27-31","39-34","18-22","41-36","13-19","36x27x18","7-11","47-41","1-7","38-33","8-12","34-30","12x23x34","30x39","11-16","43-38","6-11","33-29","9-13","39-33","7-12","29-23","19x28x39","44x33","14-20","33-28","13-18","49-43","25-30","35x24","20x29","41-36","15-20","38-32","11-17","42-37","10-15","28-22","18x27x38x49","40-34","29x40","45x34","12-18","50-44","49x40x23x46","48-43","46-14","36-31","3-9","43-38","5-10","31-27","9-13","27-22","18x27","38-33","20-25","33-29","14-23","29x18x9","4x13"],"outcome":{"winner":"black","reason":"no-pieces"},"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	t	\N	2026-12-25 13:25:36.996603+00
vsaqkbnfhkn5cc	1	\N	9	{"format":1,"id":"vsaqkbnfhkn5cc","version":9,"opponent":"computer","variant":"international","fen":"W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","level":"novice","seats":{"white":{"profile_id":1,"name":"Ученица"}},"moves":["33-28","19-23","28x19","14x23","34-30","23-29","39-34","18-23"],"outcome":null,"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	f	\N	2026-12-25 13:25:37.357759+00
nbp8ahs9mws9qu	1	\N	1	{"format":1,"id":"nbp8ahs9mws9qu","version":1,"opponent":"computer","variant":"international","fen":"W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","level":"novice","seats":{"white":{"profile_id":1,"name":"Ученица"}},"moves":[],"outcome":null,"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	f	\N	2026-12-25 13:25:37.383899+00
k6r336sut67wq7	1	\N	4	{"format":1,"id":"k6r336sut67wq7","version":4,"opponent":"computer","variant":"international","fen":"B:W31,32,33,K46:B17,18,19","level":"novice","seats":{"white":{"profile_id":1,"name":"Ученица"}},"moves":["19-24","46-41","18-23"],"outcome":null,"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	f	\N	2026-12-25 13:25:37.455574+00
uyuueu24bpngj7	1	\N	9	{"format":1,"id":"uyuueu24bpngj7","version":9,"opponent":"computer","variant":"international","fen":"W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","level":"novice","seats":{"black":{"profile_id":1,"name":"Ученица"}},"moves":["31-26","19-24","32-28","24-29","33x24","20x29","34x23"],"outcome":{"winner":"white","reason":"resignation"},"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	t	\N	2026-12-25 13:25:37.495821+00
qvwdaawwyr9php	1	\N	4	{"format":1,"id":"qvwdaawwyr9php","version":4,"opponent":"computer","variant":"international","fen":"W:WK46,K47:BK1,K2","level":"novice","seats":{"white":{"profile_id":1,"name":"Ученица"}},"moves":["46-19","2x35"],"outcome":{"winner":null,"reason":"agreement"},"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	t	\N	2026-12-25 13:25:37.514268+00
jqvpebpvdgksng	1	\N	3	{"format":1,"id":"jqvpebpvdgksng","version":3,"opponent":"local","variant":"international","fen":"W:WK46,K47:BK1,K2","level":null,"seats":{"white":{"profile_id":1,"name":"Ученица"},"black":{"profile_id":1,"name":"Ученица"}},"moves":["47-15"],"outcome":{"winner":null,"reason":"agreement"},"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	t	\N	2026-12-25 13:25:42.069946+00
5awawce42gs3du	1	\N	5	{"format":1,"id":"5awawce42gs3du","version":5,"opponent":"local","variant":"international","fen":"W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","level":null,"seats":{"white":{"profile_id":1,"name":"Ученица"},"black":{"profile_id":1,"name":"Ученица"}},"moves":["34-30","20-25","33-29"],"outcome":{"winner":"white","reason":"resignation"},"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	t	\N	2026-12-25 13:25:42.058136+00
tzv4tmd2fm29ag	1	\N	39	{"format":1,"id":"tzv4tmd2fm29ag","version":39,"opponent":"computer","variant":"russian","fen":"W:Wa3,c3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,f6,h6","level":"novice","seats":{"white":{"profile_id":1,"name":"Ученица"}},"moves":["g3-f4","d6-c5","f4-e5","f6:d4","c3:e5","c5-b4","a3:c5","b6:d4:f6","f2-g3","h6-g5","d2-c3","g5-f4","e3:g5","f6:h4:f2","g1:e3","c7-b6","e3-d4","b8-c7","b2-a3","c7-d6","d4-c5","d6:b4:d2","e1:c3","b6-a5","a3-b4","e7-d6","b4-c5","d6:b4:d2","c1:e3","g7-f6","h2-g3","a5-b4","e3-f4","d8-e7","a1-b2","b4-a3","g3-h4","a3:c1:g5"],"outcome":{"winner":"black","reason":"no-moves"},"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	t	\N	2026-12-25 13:25:44.558001+00
tft8epzpc49wr3	1	\N	9	{"format":1,"id":"tft8epzpc49wr3","version":9,"opponent":"computer","variant":"russian","fen":"W:Wa3,c3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,f6,h6","level":"novice","seats":{"white":{"profile_id":1,"name":"Ученица"}},"moves":["a3-b4","b6-c5","g3-f4","c5:a3","h2-g3","f6-e5","c3-b4","a3:c5"],"outcome":null,"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	f	\N	2026-12-25 13:25:45.089221+00
jk38c8venxmf6b	1	\N	4	{"format":1,"id":"jk38c8venxmf6b","version":4,"opponent":"computer","variant":"russian","fen":"B:Wa1,c1,Kg1:Bb8,d8,h6","level":"novice","seats":{"white":{"profile_id":1,"name":"Ученица"}},"moves":["d8-c7","g1-h2","c7-d6"],"outcome":null,"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	f	\N	2026-12-25 13:25:45.222756+00
pbuxeff5nbewf6	1	\N	1	{"format":1,"id":"pbuxeff5nbewf6","version":1,"opponent":"local","variant":"russian","fen":"W:Wa3,c3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,f6,h6","level":null,"seats":{"white":{"profile_id":1,"name":"Ученица"},"black":{"profile_id":1,"name":"Ученица"}},"moves":[],"outcome":null,"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	f	\N	2026-12-25 13:25:47.145961+00
f5p8ya4emf4wf9	1	\N	5	{"format":1,"id":"f5p8ya4emf4wf9","version":5,"opponent":"local","variant":"russian","fen":"W:Wa3,c3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,f6,h6","level":null,"seats":{"white":{"profile_id":1,"name":"Ученица"},"black":{"profile_id":1,"name":"Ученица"}},"moves":["g3-h4","d6-c5","e3-d4","c5:e3"],"outcome":null,"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	f	\N	2026-12-25 13:25:47.104054+00
d4gphrpxjsbcwn	1	\N	6	{"format":1,"id":"d4gphrpxjsbcwn","version":6,"opponent":"computer","variant":"international","fen":"W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","level":"novice","seats":{"white":{"profile_id":1,"name":"Ученица"}},"moves":["33-29","17-22","29-24","20x29"],"outcome":{"winner":"black","reason":"resignation"},"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	t	\N	2026-12-25 13:25:51.102681+00
ew6652rka7q938	1	2	8	{"format":1,"id":"ew6652rka7q938","version":8,"opponent":"friend","variant":"russian","fen":"W:Wc3,b2,d2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,c5,g5","level":null,"seats":{"white":{"profile_id":1,"name":"Ученица"},"black":{"profile_id":2,"name":null}},"moves":["e1-f2","g5-h4","f2-e3"],"outcome":{"winner":"white","reason":"resignation"},"offer":null,"declined":null,"rematch_id":"k97nqq2w9nz4ur","clock":null,"coach":null}	t	\N	2026-12-25 13:25:51.770622+00
9p2c8t3n269t6h	1	\N	5	{"format":1,"id":"9p2c8t3n269t6h","version":5,"opponent":"local","variant":"international","fen":"W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","level":null,"seats":{"white":{"profile_id":1,"name":"Ученица"},"black":{"profile_id":1,"name":"Ученица"}},"moves":["32-28","20-25","35-30","17-21"],"outcome":null,"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	f	\N	2026-12-25 13:25:41.951276+00
myyy53aufwddu2	1	\N	1	{"format":1,"id":"myyy53aufwddu2","version":1,"opponent":"local","variant":"international","fen":"W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","level":null,"seats":{"white":{"profile_id":1,"name":"Ученица"},"black":{"profile_id":1,"name":"Ученица"}},"moves":[],"outcome":null,"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	f	\N	2026-12-25 13:25:41.972256+00
2b3mpuyukq8p7h	1	\N	2	{"format":1,"id":"2b3mpuyukq8p7h","version":2,"opponent":"local","variant":"international","fen":"B:W31,32,33,K46:B17,18,19","level":null,"seats":{"white":{"profile_id":1,"name":"Ученица"},"black":{"profile_id":1,"name":"Ученица"}},"moves":["19-23"],"outcome":null,"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	f	\N	2026-12-25 13:25:42.024391+00
g7x4s5v6vtptc9	1	\N	2	{"format":1,"id":"g7x4s5v6vtptc9","version":2,"opponent":"local","variant":"russian","fen":"B:Wa1,c1,Kg1:Bb8,d8,h6","level":null,"seats":{"white":{"profile_id":1,"name":"Ученица"},"black":{"profile_id":1,"name":"Ученица"}},"moves":["d8-c7"],"outcome":null,"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	f	\N	2026-12-25 13:25:47.204906+00
zw993buc37e48z	1	\N	4	{"format":1,"id":"zw993buc37e48z","version":4,"opponent":"computer","variant":"russian","fen":"W:Wa3,c3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,f6,h6","level":"novice","seats":{"white":{"profile_id":1,"name":"Ученица"}},"moves":["c3-d4","f6-g5"],"outcome":null,"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":{"grades":{"1":"best"},"verdict":{"version":1,"variant":"russian","fen":"W:Wa3,c3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,f6,h6","grade":"best","chances_before":0.5192,"chances_after":0.5192,"punished":false,"shot":null,"clear":false,"decided":false,"move":"c3-d4","best":"c3-d4","refutation":[],"better":["c3-d4","b6-a5","d4-c5","d6:b4"],"themes":[],"text":{"en":"The best move.","ru":"Лучший ход."},"advice":{"en":"","ru":""}},"number":1,"stage":"idle","shown":false}}	f	\N	2026-12-25 13:25:50.211497+00
htefv35wmn7c2c	2	\N	5	{"format":1,"id":"htefv35wmn7c2c","version":5,"opponent":"computer","variant":"brazilian","fen":"W:Wa3,c3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,f6,h6","level":"novice","seats":{"white":{"profile_id":2,"name":null}},"moves":["c3-d4","d6-e5","a3-b4","e5:c3:a5"],"outcome":null,"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	f	\N	2026-12-25 13:25:51.509936+00
hvymjdedqfm5sj	2	1	6	{"format":1,"id":"hvymjdedqfm5sj","version":6,"opponent":"friend","variant":"international","fen":"W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","level":null,"seats":{"white":{"profile_id":2,"name":null},"black":{"profile_id":1,"name":"Ученица"}},"moves":["31-26","16-21"],"outcome":{"winner":null,"reason":"agreement"},"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	t	\N	2026-12-25 13:25:52.399182+00
c99nbrrxny2deh	1	\N	1	{"format":1,"id":"c99nbrrxny2deh","version":1,"opponent":"friend","variant":"international","fen":"W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","level":null,"seats":{"black":{"profile_id":1,"name":"Ученица"}},"moves":[],"outcome":null,"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	f	\N	2026-12-25 13:25:52.737683+00
3h9782uy8xwnmx	1	\N	132	{"format":1,"id":"3h9782uy8xwnmx","version":132,"opponent":"local","variant":"international","fen":"W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","level":null,"seats":{"white":{"profile_id":1,"name":"Ученица"},"black":{"profile_id":1,"name":"Ученица"}},"moves":["35-30","18-22","32-27","19-23","27x18x29","20-25","37-32","12-18","33-28","14-19","41-37","17-21","31-27","21-26","28-22","15-20","38-33","26-31","37x26","8-12","33-28","19-24","30x19x8x17","7-12","22x13","11x22x33x24","36-31","9x18","40-35","2-7","34-29","24x33","39x28","4-9","43-38","9-13","26-21","7-11","44-39","18-22","28x17x8x19","20-24","19x30","25x34x43","48x39","3-9","46-41","10-15","41-37","15-20","21-17","11x22","27x18","9-13","18x9","1-7","38-33","20-25","45-40","16-21","33-28","21-26","49-44","7-12","32-27","12-18","28-23","18x29","40-34","29x40x49","39-34","49x21","34-29","21-43","29-23","43-39","50-44","39x50","9-4","50-17","42-38","25-30","35x24","5-10","4x15","17-11","15-10","11-39","10-4","39-50","23-19","50-33","38x29","6-11","37-32","26x37x28","4-31","28-32","24-20","11-17","29-24","32-37","31x42","17-22","42-48","22-28","48-37","28-33","37-28","33x22","19-13","22-27","20-14","27-32","24-20","32-38","47-42","38x47","14-9","47x15","9-4","15-29","13-9","29-20","4-10","20x3","10-4","3-14","4-18","14-9","18x4"],"outcome":{"winner":"white","reason":"no-pieces"},"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	t	\N	2026-12-25 13:25:41.651632+00
6n24mygc6vs6vq	1	\N	1	{"format":1,"id":"6n24mygc6vs6vq","version":1,"opponent":"computer","variant":"russian","fen":"W:Wa3,c3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,f6,h6","level":"novice","seats":{"white":{"profile_id":1,"name":"Ученица"}},"moves":[],"outcome":null,"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	f	\N	2026-12-25 13:25:45.131931+00
qhsxw857mx2nhx	1	\N	9	{"format":1,"id":"qhsxw857mx2nhx","version":9,"opponent":"computer","variant":"russian","fen":"W:Wa3,c3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,f6,h6","level":"novice","seats":{"black":{"profile_id":1,"name":"Ученица"}},"moves":["c3-b4","b6-c5","e3-d4","c5:e3","d2:f4","f6-e5","f2-e3"],"outcome":{"winner":"white","reason":"resignation"},"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	t	\N	2026-12-25 13:25:45.26191+00
fbe8evp7s49nh8	1	\N	4	{"format":1,"id":"fbe8evp7s49nh8","version":4,"opponent":"computer","variant":"russian","fen":"W:WKa1,Kc1:BKb8,Kd8","level":"novice","seats":{"white":{"profile_id":1,"name":"Ученица"}},"moves":["c1-h6","d8-g5"],"outcome":{"winner":null,"reason":"agreement"},"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	t	\N	2026-12-25 13:25:45.286165+00
cg8kw2uw6r4umf	1	\N	47	{"format":1,"id":"cg8kw2uw6r4umf","version":47,"opponent":"local","variant":"russian","fen":"W:Wa3,c3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,f6,h6","level":null,"seats":{"white":{"profile_id":1,"name":"Ученица"},"black":{"profile_id":1,"name":"Ученица"}},"moves":["e3-d4","b6-c5","d4:b6","c7:a5","c3-b4","a5:c3","b2:d4","d6-c5","d4:b6","a7:c5","c1-b2","b8-c7","d2-e3","c5-b4","a3:c5","f6-g5","b2-c3","c7-b6","c5:a7","g5-f4","g3:e5","e7-f6","a7-b8","f6:d4:b2","a1:c3","f8-e7","e1-d2","h6-g5","b8-d6","e7:c5","e3-f4","g5:e3:c1","f2-e3","c1:h6","c3-b4","c5:a3","g1-f2","a3-b2","f2-g3","b2-a1","g3-f4","h6:e3","h2-g3","g7-f6","g3-f4","e3:g5"],"outcome":{"winner":"black","reason":"no-pieces"},"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	t	\N	2026-12-25 13:25:46.701332+00
a8earvcp62x67g	1	\N	5	{"format":1,"id":"a8earvcp62x67g","version":5,"opponent":"local","variant":"russian","fen":"W:Wa3,c3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,f6,h6","level":null,"seats":{"white":{"profile_id":1,"name":"Ученица"},"black":{"profile_id":1,"name":"Ученица"}},"moves":["c3-b4","f6-e5","e3-f4"],"outcome":{"winner":"white","reason":"resignation"},"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	t	\N	2026-12-25 13:25:47.245332+00
q58e66t3empkxt	1	\N	3	{"format":1,"id":"q58e66t3empkxt","version":3,"opponent":"local","variant":"russian","fen":"W:WKa1,Kc1:BKb8,Kd8","level":null,"seats":{"white":{"profile_id":1,"name":"Ученица"},"black":{"profile_id":1,"name":"Ученица"}},"moves":["a1-f6"],"outcome":{"winner":null,"reason":"agreement"},"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	t	\N	2026-12-25 13:25:47.253381+00
sutxe28eh8n3jb	1	\N	3	{"format":1,"id":"sutxe28eh8n3jb","version":3,"opponent":"computer","variant":"russian","fen":"W:Wc3,b2,d2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,c5,g5","level":"novice","seats":{"white":{"profile_id":1,"name":"Ученица"}},"moves":["e1-f2"],"outcome":null,"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":{"grades":{"1":"blunder"},"verdict":{"version":1,"variant":"russian","fen":"W:Wc3,b2,d2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,c5,g5","grade":"blunder","chances_before":0.9396,"chances_after":0.4808,"punished":false,"shot":"missed","clear":true,"decided":false,"move":"e1-f2","best":"c3-d4","refutation":["g5-h4","c3-d4","c5:e3","d2:f4"],"better":["c3-d4","c5:e3","d2:f4:h6"],"themes":["two-for-one"],"text":{"en":"You missed a shot that would win one man. The idea: two for one.","ru":"Вы не заметили удар, которым можно было выиграть одну шашку. Идея: одна за две."},"advice":{"en":"Better is c3-d4. Two for one: you give up one man with c3-d4, Black must capture, and you take two.","ru":"Сильнее c3-d4. Одна за две: вы отдаёте одну шашку ходом c3-d4, чёрные обязаны бить, и вы забираете две."}},"number":1,"stage":"paused","shown":false}}	f	\N	2026-12-25 13:25:49.942961+00
k97nqq2w9nz4ur	1	2	2	{"format":1,"id":"k97nqq2w9nz4ur","version":2,"opponent":"friend","variant":"russian","fen":"W:Wc3,b2,d2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,c5,g5","level":null,"seats":{"black":{"profile_id":1,"name":"Ученица"},"white":{"profile_id":2,"name":null}},"moves":["e1-f2"],"outcome":null,"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	f	\N	2026-12-25 13:25:51.77857+00
x4qj95rdw83fcu	1	\N	6	{"format":1,"id":"x4qj95rdw83fcu","version":6,"opponent":"friend","variant":"russian","fen":"W:Wa3,c3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,f6,h6","level":null,"seats":{"white":{"profile_id":null,"name":null},"black":{"profile_id":1,"name":"Ученица"}},"moves":["a3-b4","b6-a5","b4-c5"],"outcome":{"winner":"black","reason":"resignation"},"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	t	\N	2026-12-25 13:25:52.728374+00
9mfbgveaqy7hdd	1	2	8	{"format":1,"id":"9mfbgveaqy7hdd","version":8,"opponent":"friend","variant":"international","fen":"W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","level":null,"seats":{"white":{"profile_id":1,"name":"Ученица"},"black":{"profile_id":2,"name":null}},"moves":["31-26","16-21","32-27","21x32","37x28"],"outcome":null,"offer":{"kind":"draw","by":"white"},"declined":null,"rematch_id":null,"clock":{"initial":1800,"increment":120,"banked":{"white":2039980,"black":1919990},"running":["black","2026-12-25T13:25:52.801087Z"]},"coach":null}	f	2026-12-25 13:57:52.791087+00	2026-12-25 13:25:52.808954+00
2qsukec9vzyvg8	5	\N	2	{"format":1,"id":"2qsukec9vzyvg8","version":2,"opponent":"computer","variant":"international","fen":"W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","level":"master","seats":{"white":{"profile_id":5,"name":null}},"moves":["32-28"],"outcome":null,"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	f	2026-12-25 13:25:59.40074+00	2026-12-25 13:25:54.40074+00
\.


--
-- Data for Name: profiles; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.profiles (id, name, local, created_at) FROM stdin;
1	Ученица	f	2026-12-25 13:25:35.210814+00
2	\N	f	2026-12-25 13:25:35.311068+00
3	\N	f	2026-12-25 13:25:35.317344+00
5	\N	f	2026-12-25 13:25:52.813858+00
\.


--
-- Data for Name: puzzle_ratings; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.puzzle_ratings (variant, puzzle_id, value, deviation, volatility) FROM stdin;
\.


--
-- Data for Name: puzzle_results; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.puzzle_results (profile_id, variant, puzzle_id, solved, finished, themes, rating, created_at) FROM stdin;
1	international	43trnxpb	t	t	two-for-one	994	2026-12-25 13:25:43.68529+00
1	international	63twuvga	t	t	shot free-move breakthrough	1102	2026-12-25 13:25:43.740681+00
1	international	kua2mh54	f	f	two-for-one	887	2026-12-25 13:25:43.76932+00
1	international	azsg73kv	f	f	two-for-one	776	2026-12-25 13:25:43.803964+00
1	russian	w6rlymlc	t	t	two-for-one	977	2026-12-25 13:25:49.08529+00
1	russian	pjo5lenw	t	t	shot	1086	2026-12-25 13:25:49.153308+00
1	russian	qgj77gco	f	f	two-for-one	854	2026-12-25 13:25:49.193273+00
1	russian	36vqpkg5	f	f	shot breakthrough	738	2026-12-25 13:25:49.233318+00
\.


--
-- Data for Name: rates; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.rates (key, full_at) FROM stdin;
638c1f7b7e0d036e409793630cc758dfe0c59722ddd789629ab0f738ac8e9950	1798205692.841276
fdb652e496ee9985b8addec6f269351d65939fb19dd560e6d112b8f45986cec0	1798205207.322547
e1bb390cfa42365313c2196c7d16ed10bb77e3d104477645991b0798b7ad7ab2	1798205154.9591026
80a3743bd8c6b355732548762f63988fa653aaeffcdc5e1335055c539431adca	1798206014.282291
b3587c1c7ebbc23d0517f4f6afca4e23100dc6589d6ee2d7ca5497e8c2de296e	1798205152.875694
875ef5661da43aa8b22a8a8c9b7eafe62e59d7ddcc7314879235900d41ab79d1	1798205153.0478475
e6c07f2b112a4e6654d48f73b2ab5bb94b386f24863a2d48069f1ef9f7ee90ab	1798205162.6074007
f5f8cff06bf9e60f6ad961c6c443362c3081f1738abf6b5d7f2074c2cc4402ab	1798205212.7002418
36a513de1bf4e8b8403db7ce9fd6b9c3fb10f4d1981f28eb341e889e234b1f32	1798205170.701958
a712a6d5422303a08a7ed29af08ad592417af1b33b131b1f79dab3368ca73db0	1798205225.2051117
\.


--
-- Data for Name: reviewed_moves; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.reviewed_moves (game_id, number, verdict) FROM stdin;
2	1	{"version":1,"variant":"international","fen":"W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","grade":"best","chances_before":0.4953,"chances_after":0.4953,"punished":false,"shot":null,"clear":false,"decided":false,"move":"31-26","best":"31-26","refutation":[],"better":["31-26","19-23","34-30","20-25"],"themes":[],"text":{"en":"The best move.","ru":"Лучший ход."},"advice":{"en":"","ru":""}}
2	2	{"version":1,"variant":"international","fen":"B:W26,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","grade":"best","chances_before":0.4953,"chances_after":0.4953,"punished":false,"shot":null,"clear":false,"decided":false,"move":"19-24","best":"19-24","refutation":[],"better":["19-24","36-31","18-23","34-30"],"themes":[],"text":{"en":"The best move.","ru":"Лучший ход."},"advice":{"en":"","ru":""}}
2	3	{"version":1,"variant":"international","fen":"W:W26,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,20,24","grade":"best","chances_before":0.5,"chances_after":0.5,"punished":false,"shot":null,"clear":false,"decided":false,"move":"32-28","best":"32-28","refutation":[],"better":["32-28","14-19","37-32","10-14"],"themes":[],"text":{"en":"The best move.","ru":"Лучший ход."},"advice":{"en":"","ru":""}}
2	4	{"version":1,"variant":"international","fen":"B:W26,28,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,20,24","grade":"good","chances_before":0.5,"chances_after":0.4811,"punished":false,"shot":null,"clear":false,"decided":false,"move":"24-29","best":"14-19","refutation":[],"better":["14-19","37-32","10-14","41-37"],"themes":[],"text":{"en":"A good move.","ru":"Хороший ход."},"advice":{"en":"Better is 14-19.","ru":"Сильнее 14-19."}}
2	5	{"version":1,"variant":"international","fen":"W:W26,28,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,20,29","grade":"best","chances_before":0.5236,"chances_after":0.5236,"punished":false,"shot":null,"clear":false,"decided":false,"move":"33x24","best":"33x24","refutation":[],"better":["33x24","20x29","34x23","18x29"],"themes":[],"text":{"en":"The best move.","ru":"Лучший ход."},"advice":{"en":"","ru":""}}
2	6	{"version":1,"variant":"international","fen":"B:W24,26,28,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,20","grade":"forced","chances_before":0.4764,"chances_after":0.4764,"punished":false,"shot":null,"clear":false,"decided":false,"move":"20x29","best":"20x29","refutation":[],"better":["20x29","34x23","18x29","38-32"],"themes":[],"text":{"en":"The only legal move.","ru":"Единственный возможный ход."},"advice":{"en":"","ru":""}}
2	7	{"version":1,"variant":"international","fen":"W:W26,28,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,29","grade":"forced","chances_before":0.5236,"chances_after":0.5236,"punished":false,"shot":null,"clear":false,"decided":false,"move":"34x23","best":"34x23","refutation":[],"better":["34x23","18x29","38-32","17-21"],"themes":[],"text":{"en":"The only legal move.","ru":"Единственный возможный ход."},"advice":{"en":"","ru":""}}
6	1	{"version":1,"variant":"international","fen":"W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","grade":"good","chances_before":0.5,"chances_after":0.467,"punished":false,"shot":null,"clear":false,"decided":false,"move":"35-30","best":"33-28","refutation":[],"better":["33-28","17-22","28x17","12x21"],"themes":[],"text":{"en":"A good move.","ru":"Хороший ход."},"advice":{"en":"Better is 33-28.","ru":"Сильнее 33-28."}}
6	2	{"version":1,"variant":"international","fen":"B:W30,31,32,33,34,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","grade":"good","chances_before":0.547,"chances_after":0.4906,"punished":false,"shot":null,"clear":false,"decided":false,"move":"18-22","best":"20-25","refutation":[],"better":["20-25","40-35","15-20","45-40"],"themes":[],"text":{"en":"A good move.","ru":"Хороший ход."},"advice":{"en":"Better is 20-25.","ru":"Сильнее 20-25."}}
6	3	{"version":1,"variant":"international","fen":"W:W30,31,32,33,34,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,19,20,22","grade":"blunder","chances_before":0.5141,"chances_after":0.1867,"punished":true,"shot":null,"clear":false,"decided":false,"move":"32-27","best":"30-25","refutation":["20-24","27x18","24x35","37-32","12x23"],"better":["30-25","12-18","40-35","7-12"],"themes":[],"text":{"en":"Black starts with 20-24 and in 3 moves wins one man.","ru":"Чёрные начинают с 20-24 и за 3 хода выигрывают одну шашку."},"advice":{"en":"Better is 30-25.","ru":"Сильнее 30-25."}}
12	1	{"version":1,"variant":"russian","fen":"W:Wa3,c3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,f6,h6","grade":"good","chances_before":0.5192,"chances_after":0.5,"punished":false,"shot":null,"clear":false,"decided":false,"move":"c3-b4","best":"c3-d4","refutation":[],"better":["c3-d4","b6-a5","d4-c5","d6:b4"],"themes":[],"text":{"en":"A good move.","ru":"Хороший ход."},"advice":{"en":"Better is c3-d4.","ru":"Сильнее c3-d4."}}
12	2	{"version":1,"variant":"russian","fen":"B:Wb4,a3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,f6,h6","grade":"good","chances_before":0.5,"chances_after":0.4744,"punished":false,"shot":null,"clear":false,"decided":false,"move":"b6-c5","best":"f6-e5","refutation":[],"better":["f6-e5","e3-f4","b6-a5","f2-e3"],"themes":[],"text":{"en":"A good move.","ru":"Хороший ход."},"advice":{"en":"Better is f6-e5.","ru":"Сильнее f6-e5."}}
12	3	{"version":1,"variant":"russian","fen":"W:Wb4,a3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,d6,f6,h6,c5","grade":"good","chances_before":0.5192,"chances_after":0.4744,"punished":false,"shot":null,"clear":false,"decided":false,"move":"e3-d4","best":"b2-c3","refutation":[],"better":["b2-c3","f6-g5","c3-d4","g7-f6"],"themes":[],"text":{"en":"A good move.","ru":"Хороший ход."},"advice":{"en":"Better is b2-c3.","ru":"Сильнее b2-c3."}}
12	4	{"version":1,"variant":"russian","fen":"B:Wb4,d4,a3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,d6,f6,h6,c5","grade":"forced","chances_before":0.5448,"chances_after":0.5448,"punished":false,"shot":null,"clear":false,"decided":false,"move":"c5:e3","best":"c5:e3","refutation":[],"better":["c5:e3","d2:f4","f6-g5","b4-c5"],"themes":[],"text":{"en":"The only legal move.","ru":"Единственный возможный ход."},"advice":{"en":"","ru":""}}
12	5	{"version":1,"variant":"russian","fen":"W:Wb4,a3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,d6,f6,h6,e3","grade":"best","chances_before":0.4616,"chances_after":0.4616,"punished":false,"shot":null,"clear":false,"decided":false,"move":"d2:f4","best":"d2:f4","refutation":[],"better":["d2:f4","f6-g5","b4-c5","g5:e3"],"themes":[],"text":{"en":"The best move.","ru":"Лучший ход."},"advice":{"en":"","ru":""}}
12	6	{"version":1,"variant":"russian","fen":"B:Wb4,f4,a3,g3,b2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,d6,f6,h6","grade":"best","chances_before":0.5638,"chances_after":0.5638,"punished":false,"shot":null,"clear":false,"decided":false,"move":"f6-e5","best":"f6-e5","refutation":[],"better":["f6-e5","c1-d2","a7-b6","b4-c5"],"themes":[],"text":{"en":"The best move.","ru":"Лучший ход."},"advice":{"en":"","ru":""}}
12	7	{"version":1,"variant":"russian","fen":"W:Wb4,f4,a3,g3,b2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,d6,h6,e5","grade":"best","chances_before":0.468,"chances_after":0.468,"punished":false,"shot":null,"clear":false,"decided":false,"move":"f2-e3","best":"f2-e3","refutation":[],"better":["f2-e3","a7-b6","b2-c3","g7-f6"],"themes":[],"text":{"en":"The best move.","ru":"Лучший ход."},"advice":{"en":"","ru":""}}
16	1	{"version":1,"variant":"russian","fen":"W:Wa3,c3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,f6,h6","grade":"good","chances_before":0.5128,"chances_after":0.4808,"punished":false,"shot":null,"clear":false,"decided":false,"move":"e3-d4","best":"c3-d4","refutation":[],"better":["c3-d4","b6-a5","d4-c5","d6:b4"],"themes":[],"text":{"en":"A good move.","ru":"Хороший ход."},"advice":{"en":"Better is c3-d4.","ru":"Сильнее c3-d4."}}
16	2	{"version":1,"variant":"russian","fen":"B:Wd4,a3,c3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,f6,h6","grade":"good","chances_before":0.5128,"chances_after":0.4872,"punished":false,"shot":null,"clear":false,"decided":false,"move":"b6-c5","best":"f6-g5","refutation":[],"better":["f6-g5","d2-e3","g5-h4","c3-b4"],"themes":[],"text":{"en":"A good move.","ru":"Хороший ход."},"advice":{"en":"Better is f6-g5.","ru":"Сильнее f6-g5."}}
16	3	{"version":1,"variant":"russian","fen":"W:Wd4,a3,c3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,d6,f6,h6,c5","grade":"forced","chances_before":0.5,"chances_after":0.5,"punished":false,"shot":null,"clear":false,"decided":false,"move":"d4:b6","best":"d4:b6","refutation":[],"better":["d4:b6","a7:c5","g3-f4","f6-e5"],"themes":[],"text":{"en":"The only legal move.","ru":"Единственный возможный ход."},"advice":{"en":"","ru":""}}
16	4	{"version":1,"variant":"russian","fen":"B:Wb6,a3,c3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,d6,f6,h6","grade":"good","chances_before":0.4872,"chances_after":0.4362,"punished":false,"shot":null,"clear":false,"decided":false,"move":"c7:a5","best":"a7:c5","refutation":[],"better":["a7:c5","g3-f4","f6-e5","h2-g3"],"themes":[],"text":{"en":"A good move.","ru":"Хороший ход."},"advice":{"en":"Better is a7:c5.","ru":"Сильнее a7:c5."}}
26	1	{"version":1,"variant":"russian","fen":"W:Wc3,b2,d2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,c5,g5","grade":"blunder","chances_before":0.9396,"chances_after":0.4808,"punished":false,"shot":"missed","clear":true,"decided":false,"move":"e1-f2","best":"c3-d4","refutation":["g5-h4","c3-d4","c5:e3","d2:f4"],"better":["c3-d4","c5:e3","d2:f4:h6"],"themes":["two-for-one"],"text":{"en":"You missed a shot that would win one man. The idea: two for one.","ru":"Вы не заметили удар, которым можно было выиграть одну шашку. Идея: одна за две."},"advice":{"en":"Better is c3-d4. Two for one: you give up one man with c3-d4, Black must capture, and you take two.","ru":"Сильнее c3-d4. Одна за две: вы отдаёте одну шашку ходом c3-d4, чёрные обязаны бить, и вы забираете две."}}
26	2	{"version":1,"variant":"russian","fen":"B:Wc3,b2,d2,f2,h2,a1,c1,g1:Bb8,d8,f8,h8,a7,c7,c5,g5","grade":"best","chances_before":0.5192,"chances_after":0.5192,"punished":false,"shot":null,"clear":true,"decided":false,"move":"g5-h4","best":"g5-h4","refutation":[],"better":["g5-h4","c3-d4","c5:e3","d2:f4"],"themes":[],"text":{"en":"The best move.","ru":"Лучший ход."},"advice":{"en":"","ru":""}}
28	1	{"version":1,"variant":"international","fen":"W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","grade":"best","chances_before":0.4906,"chances_after":0.4906,"punished":false,"shot":null,"clear":false,"decided":false,"move":"33-29","best":"33-29","refutation":[],"better":["33-29","19-23","32-28","23x32"],"themes":[],"text":{"en":"The best move.","ru":"Лучший ход."},"advice":{"en":"","ru":""}}
28	2	{"version":1,"variant":"international","fen":"B:W29,31,32,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","grade":"best","chances_before":0.5,"chances_after":0.5,"punished":false,"shot":null,"clear":false,"decided":false,"move":"17-22","best":"17-22","refutation":[],"better":["17-22","39-33","11-17","44-39"],"themes":[],"text":{"en":"The best move.","ru":"Лучший ход."},"advice":{"en":"","ru":""}}
28	3	{"version":1,"variant":"international","fen":"W:W29,31,32,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,18,19,20,22","grade":"blunder","chances_before":0.5,"chances_after":0.2369,"punished":true,"shot":null,"clear":false,"decided":false,"move":"29-24","best":"39-33","refutation":["20x29","34x23","18x29"],"better":["39-33","11-17","44-39","6-11"],"themes":[],"text":{"en":"Black captures 20x29, you must capture too, and in the end Black takes two men for one.","ru":"Чёрные бьют 20x29, вы обязаны бить в ответ, и в итоге чёрные забирают две шашки за одну."},"advice":{"en":"Better is 39-33.","ru":"Сильнее 39-33."}}
28	4	{"version":1,"variant":"international","fen":"B:W24,31,32,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,18,19,20,22","grade":"best","chances_before":0.7562,"chances_after":0.7562,"punished":false,"shot":null,"clear":true,"decided":false,"move":"20x29","best":"20x29","refutation":[],"better":["20x29","34x23","18x29","35-30"],"themes":[],"text":{"en":"The best move.","ru":"Лучший ход."},"advice":{"en":"","ru":""}}
34	1	{"version":1,"variant":"russian","fen":"W:Wc3,b2,d2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,c5,g5","grade":"blunder","chances_before":0.9396,"chances_after":0.4808,"punished":false,"shot":"missed","clear":true,"decided":false,"move":"e1-f2","best":"c3-d4","refutation":["g5-h4","c3-d4","c5:e3","d2:f4"],"better":["c3-d4","c5:e3","d2:f4:h6"],"themes":["two-for-one"],"text":{"en":"You missed a shot that would win one man. The idea: two for one.","ru":"Вы не заметили удар, которым можно было выиграть одну шашку. Идея: одна за две."},"advice":{"en":"Better is c3-d4. Two for one: you give up one man with c3-d4, Black must capture, and you take two.","ru":"Сильнее c3-d4. Одна за две: вы отдаёте одну шашку ходом c3-d4, чёрные обязаны бить, и вы забираете две."}}
34	2	{"version":1,"variant":"russian","fen":"B:Wc3,b2,d2,f2,h2,a1,c1,g1:Bb8,d8,f8,h8,a7,c7,c5,g5","grade":"best","chances_before":0.5192,"chances_after":0.5192,"punished":false,"shot":null,"clear":true,"decided":false,"move":"g5-h4","best":"g5-h4","refutation":[],"better":["g5-h4","c3-d4","c5:e3","d2:f4"],"themes":[],"text":{"en":"The best move.","ru":"Лучший ход."},"advice":{"en":"","ru":""}}
34	3	{"version":1,"variant":"russian","fen":"W:Wc3,b2,d2,f2,h2,a1,c1,g1:Bb8,d8,f8,h8,a7,c7,c5,h4","grade":"good","chances_before":0.4872,"chances_after":0.4489,"punished":false,"shot":null,"clear":false,"decided":false,"move":"f2-e3","best":"b2-a3","refutation":[],"better":["b2-a3","c7-d6","a1-b2","h8-g7"],"themes":[],"text":{"en":"A good move.","ru":"Хороший ход."},"advice":{"en":"Better is b2-a3.","ru":"Сильнее b2-a3."}}
35	1	{"version":1,"variant":"russian","fen":"W:Wc3,b2,d2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,c5,g5","grade":"blunder","chances_before":0.9396,"chances_after":0.4808,"punished":false,"shot":"missed","clear":true,"decided":false,"move":"e1-f2","best":"c3-d4","refutation":["g5-h4","c3-d4","c5:e3","d2:f4"],"better":["c3-d4","c5:e3","d2:f4:h6"],"themes":["two-for-one"],"text":{"en":"You missed a shot that would win one man. The idea: two for one.","ru":"Вы не заметили удар, которым можно было выиграть одну шашку. Идея: одна за две."},"advice":{"en":"Better is c3-d4. Two for one: you give up one man with c3-d4, Black must capture, and you take two.","ru":"Сильнее c3-d4. Одна за две: вы отдаёте одну шашку ходом c3-d4, чёрные обязаны бить, и вы забираете две."}}
35	2	{"version":1,"variant":"russian","fen":"B:Wc3,b2,d2,f2,h2,a1,c1,g1:Bb8,d8,f8,h8,a7,c7,c5,g5","grade":"best","chances_before":0.5192,"chances_after":0.5192,"punished":false,"shot":null,"clear":true,"decided":false,"move":"g5-h4","best":"g5-h4","refutation":[],"better":["g5-h4","c3-d4","c5:e3","d2:f4"],"themes":[],"text":{"en":"The best move.","ru":"Лучший ход."},"advice":{"en":"","ru":""}}
35	3	{"version":1,"variant":"russian","fen":"W:Wc3,b2,d2,f2,h2,a1,c1,g1:Bb8,d8,f8,h8,a7,c7,c5,h4","grade":"good","chances_before":0.4872,"chances_after":0.4489,"punished":false,"shot":null,"clear":false,"decided":false,"move":"f2-e3","best":"b2-a3","refutation":[],"better":["b2-a3","c7-d6","a1-b2","h8-g7"],"themes":[],"text":{"en":"A good move.","ru":"Хороший ход."},"advice":{"en":"Better is b2-a3.","ru":"Сильнее b2-a3."}}
39	1	{"version":1,"variant":"international","fen":"W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","grade":"best","chances_before":0.4953,"chances_after":0.4953,"punished":false,"shot":null,"clear":false,"decided":false,"move":"31-26","best":"31-26","refutation":[],"better":["31-26","19-23","34-30","20-25"],"themes":[],"text":{"en":"The best move.","ru":"Лучший ход."},"advice":{"en":"","ru":""}}
39	2	{"version":1,"variant":"international","fen":"B:W26,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","grade":"good","chances_before":0.5047,"chances_after":0.453,"punished":false,"shot":null,"clear":false,"decided":false,"move":"16-21","best":"19-23","refutation":[],"better":["19-23","33-28","14-19","39-33"],"themes":[],"text":{"en":"A good move.","ru":"Хороший ход."},"advice":{"en":"Better is 19-23.","ru":"Сильнее 19-23."}}
\.


--
-- Data for Name: sessions; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.sessions (token_hash, profile_id, seen_at) FROM stdin;
d9551aaf98e79dcf8cc7520947919dd9acb194f544f6075f3d60d9deb6bcc273	1	2026-12-25 13:25:35.301327+00
5e6d5f2f20a52511fe66f34f5a079083fca9a7c055cb62922800b538e1b3a300	2	2026-12-25 13:25:35.311687+00
4aa03ea7af9549ec1f5b6e0df0177f8ac550309e650c2695d89ca3375e8fa03e	3	2026-12-25 13:25:35.317835+00
a2929acc86e4a945ed00b50491f4ca3fd92e1b39b857bc4b5f1e32361edb9583	5	2026-12-25 13:25:52.814259+00
\.


--
-- Data for Name: solved_exercises; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.solved_exercises (profile_id, variant, step, exercise, solved_at) FROM stdin;
1	international	board	9157ffd4	2026-12-25 13:25:43.574469+00
1	international	board	c19adc3b	2026-12-25 13:25:43.58131+00
1	international	board	c05f49e8	2026-12-25 13:25:43.586543+00
1	international	two-for-one	e26dc650	2026-12-25 13:25:43.617296+00
1	russian	board	608d2277	2026-12-25 13:25:48.96202+00
1	russian	board	fd9ee042	2026-12-25 13:25:48.974415+00
1	russian	board	9269d812	2026-12-25 13:25:48.989694+00
1	russian	two-for-one	a3b0966f	2026-12-25 13:25:49.025339+00
\.


--
-- Name: games_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.games_id_seq', 44, true);


--
-- Name: profiles_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.profiles_id_seq', 5, true);


--
-- Name: accounts accounts_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.accounts
    ADD CONSTRAINT accounts_pkey PRIMARY KEY (profile_id);


--
-- Name: alembic_version alembic_version_pkc; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);


--
-- Name: games games_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (id);


--
-- Name: library_entries library_entries_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.library_entries
    ADD CONSTRAINT library_entries_pkey PRIMARY KEY (game_id);


--
-- Name: library_phases library_phases_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.library_phases
    ADD CONSTRAINT library_phases_pkey PRIMARY KEY (owner_id, phase, game_id);


--
-- Name: mistakes mistakes_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.mistakes
    ADD CONSTRAINT mistakes_pkey PRIMARY KEY (profile_id, puzzle_id);


--
-- Name: player_ratings player_ratings_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.player_ratings
    ADD CONSTRAINT player_ratings_pkey PRIMARY KEY (profile_id, variant);


--
-- Name: plays plays_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.plays
    ADD CONSTRAINT plays_pkey PRIMARY KEY (id);


--
-- Name: profiles profiles_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.profiles
    ADD CONSTRAINT profiles_pkey PRIMARY KEY (id);


--
-- Name: puzzle_ratings puzzle_ratings_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.puzzle_ratings
    ADD CONSTRAINT puzzle_ratings_pkey PRIMARY KEY (variant, puzzle_id);


--
-- Name: puzzle_results puzzle_results_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.puzzle_results
    ADD CONSTRAINT puzzle_results_pkey PRIMARY KEY (profile_id, variant, puzzle_id);


--
-- Name: rates rates_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.rates
    ADD CONSTRAINT rates_pkey PRIMARY KEY (key);


--
-- Name: reviewed_moves reviewed_moves_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.reviewed_moves
    ADD CONSTRAINT reviewed_moves_pkey PRIMARY KEY (game_id, number);


--
-- Name: sessions sessions_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (token_hash);


--
-- Name: solved_exercises solved_exercises_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.solved_exercises
    ADD CONSTRAINT solved_exercises_pkey PRIMARY KEY (profile_id, variant, step, exercise);


--
-- Name: ix_accounts_name_key; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX ix_accounts_name_key ON public.accounts USING btree (name_key);


--
-- Name: ix_games_deleted_at; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_games_deleted_at ON public.games USING btree (deleted_at) WHERE (deleted_at IS NOT NULL);


--
-- Name: ix_games_fingerprint; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX ix_games_fingerprint ON public.games USING btree (profile_id, fingerprint);


--
-- Name: ix_games_profile_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_games_profile_id ON public.games USING btree (profile_id, id);


--
-- Name: ix_games_public_id; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX ix_games_public_id ON public.games USING btree (public_id, profile_id);


--
-- Name: ix_library_entries_profile_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_library_entries_profile_id ON public.library_entries USING btree (profile_id, game_id);


--
-- Name: ix_library_phases_game_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_library_phases_game_id ON public.library_phases USING btree (game_id);


--
-- Name: ix_mistakes_due_at; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_mistakes_due_at ON public.mistakes USING btree (profile_id, due_at);


--
-- Name: ix_plays_due_at; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_plays_due_at ON public.plays USING btree (due_at);


--
-- Name: ix_plays_guest_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_plays_guest_id ON public.plays USING btree (guest_id);


--
-- Name: ix_plays_profile_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_plays_profile_id ON public.plays USING btree (profile_id);


--
-- Name: ix_profiles_local; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_profiles_local ON public.profiles USING btree (local);


--
-- Name: ix_sessions_profile_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_sessions_profile_id ON public.sessions USING btree (profile_id);


--
-- Name: accounts accounts_profile_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.accounts
    ADD CONSTRAINT accounts_profile_id_fkey FOREIGN KEY (profile_id) REFERENCES public.profiles(id) ON DELETE CASCADE;


--
-- Name: games games_profile_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_profile_id_fkey FOREIGN KEY (profile_id) REFERENCES public.profiles(id) ON DELETE CASCADE;


--
-- Name: library_entries library_entries_game_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.library_entries
    ADD CONSTRAINT library_entries_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id) ON DELETE CASCADE;


--
-- Name: library_entries library_entries_profile_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.library_entries
    ADD CONSTRAINT library_entries_profile_id_fkey FOREIGN KEY (profile_id) REFERENCES public.profiles(id) ON DELETE CASCADE;


--
-- Name: library_phases library_phases_game_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.library_phases
    ADD CONSTRAINT library_phases_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id) ON DELETE CASCADE;


--
-- Name: mistakes mistakes_profile_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.mistakes
    ADD CONSTRAINT mistakes_profile_id_fkey FOREIGN KEY (profile_id) REFERENCES public.profiles(id) ON DELETE CASCADE;


--
-- Name: player_ratings player_ratings_profile_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.player_ratings
    ADD CONSTRAINT player_ratings_profile_id_fkey FOREIGN KEY (profile_id) REFERENCES public.profiles(id) ON DELETE CASCADE;


--
-- Name: plays plays_guest_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.plays
    ADD CONSTRAINT plays_guest_id_fkey FOREIGN KEY (guest_id) REFERENCES public.profiles(id) ON DELETE SET NULL;


--
-- Name: plays plays_profile_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.plays
    ADD CONSTRAINT plays_profile_id_fkey FOREIGN KEY (profile_id) REFERENCES public.profiles(id) ON DELETE CASCADE;


--
-- Name: puzzle_results puzzle_results_profile_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.puzzle_results
    ADD CONSTRAINT puzzle_results_profile_id_fkey FOREIGN KEY (profile_id) REFERENCES public.profiles(id) ON DELETE CASCADE;


--
-- Name: reviewed_moves reviewed_moves_game_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.reviewed_moves
    ADD CONSTRAINT reviewed_moves_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id) ON DELETE CASCADE;


--
-- Name: sessions sessions_profile_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_profile_id_fkey FOREIGN KEY (profile_id) REFERENCES public.profiles(id) ON DELETE CASCADE;


--
-- Name: solved_exercises solved_exercises_profile_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.solved_exercises
    ADD CONSTRAINT solved_exercises_profile_id_fkey FOREIGN KEY (profile_id) REFERENCES public.profiles(id) ON DELETE CASCADE;


--
-- PostgreSQL database dump complete
--


